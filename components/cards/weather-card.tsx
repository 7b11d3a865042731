import { CalendarX, CloudOff, MapPinOff } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { Card, WorkingCard } from './card';
import { WeatherForecast } from './weather-forecast';

export function WeatherCard({ part }: { part: ToolPart<'weather'> }) {
  const t = useTranslations('weather');
  if (part.state === 'input-streaming' || part.state === 'input-available') {
    const place = part.state === 'input-available' && part.input.place;
    return <WorkingCard title={place ? t('workingIn', { place }) : t('working')} />;
  }
  const { output } = part;
  if (output?.status === 'ok') return <WeatherForecast report={output} />;

  const reason = output?.error.message ?? t('failedHint');
  if (output?.status !== 'unanswerable') {
    return <Card icon={CloudOff} tone="failed" title={t('failed')} note={reason} />;
  }
  const { code } = output.error;
  const title =
    code === 'place_not_found' ? 'placeNotFound' : code === 'place_missing' ? 'placeMissing' : 'noForecast';
  return (
    <Card
      icon={title === 'noForecast' ? CalendarX : MapPinOff}
      tone="waiting"
      title={t(title)}
      note={reason}
    />
  );
}

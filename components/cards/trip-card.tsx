import { CircleAlert, CircleHelp, CircleStop, LoaderCircle } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { SearchLinks } from '../trips/links';
import { Progress } from '../trips/progress';
import { TripSummary } from '../trips/summary';
import { Card, WorkingCard } from './card';

export function TripCard({ part, live }: { part: ToolPart<'travel'>; live: boolean }) {
  const t = useTranslations('trips');
  if (part.state === 'input-streaming' || part.state === 'input-available') {
    return <WorkingCard title={t('planning')} />;
  }
  const { input, output } = part;
  switch (output?.status) {
    case 'planning':
      // A reply that breaks off can leave its last progress behind.
      return (
        <Card icon={live ? LoaderCircle : CircleStop} title={t(live ? 'planning' : 'stopped')}>
          <Progress progress={output.progress} live={live} />
        </Card>
      );
    case 'planned':
    case 'revised':
      return (
        <TripSummary trip={output.trip} revised={output.status === 'revised'} firstDay={input?.day ?? 1} />
      );
    case 'unanswerable':
      return <Card icon={CircleHelp} tone="waiting" title={t('unanswerable')} note={output.error.message} />;
    case 'failed':
      return (
        <Card icon={CircleAlert} tone="failed" title={t('failed')} note={output.error.message}>
          <div className="pr-4 pb-4 pl-10 empty:hidden">
            <SearchLinks links={output.links} />
          </div>
        </Card>
      );
    default:
      return <Card icon={CircleStop} title={t('stopped')} note={t('stoppedHint')} />;
  }
}

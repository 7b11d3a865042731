import { useTranslations } from 'use-intl';
import type { Trip } from '@/lib/travel/trip';
import { degrees } from '../cards/weather-format';
import { RainChance, WeatherIcon } from '../cards/weather-icon';

export function DayWeather({ trip, date }: { trip: Trip; date: string }) {
  const t = useTranslations('trips');
  const weather = trip.gathered.weather.found.find((day) => day.date === date);
  if (!weather) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      {weather.code !== null && <WeatherIcon code={weather.code} size={18} />}
      <span>
        {degrees(weather.high)} <span className="text-muted">{degrees(weather.low)}</span>
      </span>
      <RainChance percent={weather.rainChance} />
      {weather.kind === 'past' && <span className="text-xs text-muted">{t('past')}</span>}
    </p>
  );
}

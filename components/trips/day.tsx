import { clsx } from 'clsx';
import { useTranslations } from 'use-intl';
import type { Pace, Spot, Trip, TripDay } from '@/lib/travel/trip';
import { useWallClock } from '../cards/weather-format';
import { DayWeather } from './day-weather';
import { RouteSketch } from './route-sketch';
import { Section } from './section';
import { Timeline } from './timeline';

const PACES: Pace[] = ['slow', 'normal', 'fast'];

interface Props {
  trip: Trip;
  day: TripDay;
  number: number;
  onPace: (pace: Pace) => void;
  onDrop: (spot: Spot) => void;
}

export function Day({ trip, day, number, onPace, onDrop }: Props) {
  const t = useTranslations('trips');
  const wallClock = useWallClock();
  const heading = (
    <>
      <p className="text-muted">{wallClock.date(day.date)}</p>
      <DayWeather trip={trip} date={day.date} />
      <fieldset
        aria-label={t('paceOf', { day: number })}
        className="flex w-full rounded-lg bg-hover p-0.5 @lg:ml-auto @lg:w-auto"
      >
        {PACES.map((pace) => (
          <button
            key={pace}
            type="button"
            aria-pressed={pace === day.pace}
            className={clsx(
              'h-7 grow basis-0 rounded-md px-3 text-xs font-medium whitespace-nowrap transition-colors pointer-coarse:h-10',
              pace === day.pace ? 'bg-card shadow-card' : 'text-muted hover:text-ink',
            )}
            onClick={() => pace !== day.pace && onPace(pace)}
          >
            {t(pace)}
          </button>
        ))}
      </fieldset>
    </>
  );
  return (
    <Section title={t('day', { day: number })} aside={heading}>
      <div className="sheet grid gap-6 p-4 @2xl:grid-flow-col @2xl:grid-cols-[1fr]">
        <Timeline trip={trip} day={day} onDrop={onDrop} />
        <RouteSketch day={day} />
      </div>
    </Section>
  );
}

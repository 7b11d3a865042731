import { clsx } from 'clsx';
import { Luggage } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Trip } from '@/lib/travel/trip';
import { Card } from '../cards/card';
import { useWallClock } from '../cards/weather-format';
import { buttonClass } from '../ui/button';
import { TripActions } from './actions';
import { Checks } from './checks';
import { Costs } from './costs';
import { Credits } from './credits';
import { DayWeather } from './day-weather';
import { SearchLinks } from './links';
import { Notes, needsOf } from './notes';
import { HotelRow, JourneyRow } from './offers';
import { Timeline } from './timeline';
import { useTripWords } from './words';

/** The trip as it stood at that point of the chat. Its actions work on the saved trip. */
export function TripSummary({ trip, revised, firstDay }: { trip: Trip; revised: boolean; firstDay: number }) {
  const t = useTranslations('trips');
  const words = useTripWords();
  const wallClock = useWallClock();
  const [picked, pick] = useState(firstDay - 1);
  const { out, back, hotel, days } = trip;
  const day = days[picked] ?? days[0];
  const stillToFind = trip.links.filter((link) => (link.for === 'hotels' ? !hotel : !out || !back));

  return (
    <Card
      icon={Luggage}
      tone="done"
      title={trip.title}
      action={
        revised && (
          <span className="mr-2 shrink-0 rounded-full bg-accent-soft px-2 py-0.5 text-xs text-accent">
            {t('revised')}
          </span>
        )
      }
    >
      <div className="@container divide-y">
        <p className="-mt-2 pr-4 pb-3 pl-10 text-muted">{words.wish(trip.wish)}</p>
        <div className="py-1 *:py-2 empty:hidden">
          {out && <JourneyRow journey={out} />}
          {back && <JourneyRow journey={back} />}
          {hotel && <HotelRow trip={trip} hotel={hotel} />}
        </div>
        {day && (
          <div className="grid gap-3 p-4">
            {days.length > 1 && (
              <fieldset aria-label={t('days')} className="-m-1 flex min-w-0 gap-1 overflow-x-auto p-1">
                {days.map(({ date }, index) => (
                  <button
                    key={date}
                    type="button"
                    aria-pressed={date === day.date}
                    className={clsx(
                      'h-8 shrink-0 rounded-lg px-3 font-medium transition-colors pointer-coarse:h-11',
                      date === day.date ? 'bg-accent-soft text-accent' : 'text-muted hover:bg-hover',
                    )}
                    onClick={() => pick(index)}
                  >
                    {t('day', { day: index + 1 })}
                  </button>
                ))}
              </fieldset>
            )}
            <div className="flex flex-wrap justify-between gap-x-3">
              <p className="text-muted">
                {wallClock.date(day.date)}
                {day.pace !== 'normal' && ` · ${t(day.pace)}`}
              </p>
              <DayWeather trip={trip} date={day.date} />
            </div>
            <Timeline trip={trip} day={day} />
          </div>
        )}
        <div className="grid gap-3 p-4">
          <Costs trip={trip} />
          <Checks checks={trip.checks.filter((check) => check.state === 'failed')} />
          <Notes trip={trip} needs={needsOf(trip)} />
          <SearchLinks links={stillToFind} />
        </div>
        <div className="grid gap-3 p-4">
          <div className="flex flex-wrap gap-2 @max-sm:*:grow @max-sm:*:px-2">
            <Link href={`/trips/${trip.id}`} prefetch={false} className={buttonClass('primary')}>
              {t('open')}
            </Link>
            <TripActions trip={trip} />
          </div>
          <Credits trip={trip} />
        </div>
      </div>
    </Card>
  );
}

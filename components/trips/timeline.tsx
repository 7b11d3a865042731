import { clsx } from 'clsx';
import { Bus, Footprints, Utensils, X } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { mapLink } from '@/lib/travel/credits';
import type { Spot, Stop, Trip, TripDay } from '@/lib/travel/trip';
import { useWallClock } from '../cards/weather-format';
import { IconButton } from '../ui/button';
import { Outside } from './links';
import { Picture } from './picture';
import { PriceTag } from './price';
import { dotted, useTripWords } from './words';

/** A day's places in order. Their positions are the numbers on the timeline and on the sketch. */
export const spotsOf = (day: TripDay) => day.stops.flatMap((stop) => stop.spot ?? []);

interface Props {
  trip: Trip;
  day: TripDay;
  /** Given on the trip's own page, where each stop is shown in full. */
  onDrop?: (spot: Spot) => void;
}

export function Timeline({ trip, day, onDrop }: Props) {
  const t = useTranslations('trips');
  const wallClock = useWallClock();
  const spots = spotsOf(day);
  if (day.stops.length === 0) return <p className="text-muted">{t('freeDay')}</p>;
  return (
    <ol className="grid min-w-0 grid-cols-[auto_1.25rem_1fr] content-start gap-x-2 @xl:gap-x-3">
      {day.stops.map(({ kind, spot, start, end }, index) => {
        const next = day.stops[index + 1];
        const meal = kind !== 'sight' && t(kind);
        const label = spot ? meal || (spot.indoor ? t('indoor') : '') : t('anywhere');
        return (
          <li key={`${start} ${spot?.id}`} className="col-span-full grid grid-cols-subgrid">
            <p className="text-right whitespace-nowrap tabular-nums">
              {wallClock.time(start)}
              {onDrop && <span className="block text-xs text-muted">{wallClock.time(end)}</span>}
            </p>
            <div aria-hidden className="flex flex-col items-center">
              <span
                className={clsx(
                  'grid size-5 place-items-center rounded-full text-xs font-medium',
                  spot ? 'bg-accent text-on-accent' : 'bg-hover text-muted',
                )}
              >
                {spot ? spots.indexOf(spot) + 1 : <Utensils size={11} />}
              </span>
              {next && <span className="my-1 w-px grow bg-line" />}
            </div>
            <div className={clsx('min-w-0', next && (onDrop ? 'pb-4' : 'pb-2'))}>
              <div className="flex items-start gap-2">
                <div className="flow-root min-h-10 min-w-0 grow wrap-anywhere">
                  <Picture
                    tripId={trip.id}
                    url={spot?.picture ?? null}
                    className={clsx(
                      'float-right ml-3 rounded-lg',
                      onDrop ? 'size-16 @xl:h-20 @xl:w-24' : 'h-10 w-14',
                    )}
                  />
                  <p className="font-medium">
                    {spot ? <Outside url={onDrop ? spot.url : null}>{spot.name}</Outside> : meal}
                  </p>
                  {spot && onDrop ? (
                    <Details spot={spot} label={label} />
                  ) : (
                    <p className="text-xs text-muted">{label}</p>
                  )}
                </div>
                {spot && onDrop && (
                  <IconButton
                    icon={X}
                    label={t('drop', { name: spot.name })}
                    className="-mt-1.5 -mr-2"
                    onClick={() => onDrop(spot)}
                  />
                )}
              </div>
              {onDrop && next?.travel && <Travel travel={next.travel} trip={trip} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Details({ spot, label }: { spot: Spot; label: string }) {
  const t = useTranslations('trips');
  return (
    <div className="mt-1 space-y-1 text-xs text-muted">
      {spot.description && <p className="line-clamp-4 text-sm">{spot.description}</p>}
      <p>
        {dotted(label, spot.hours ? t('hours', { hours: spot.hours }) : t('hoursUnknown'))}
        {' · '}
        <Outside url={mapLink(spot)} aria-label={t('mapOf', { name: spot.name })}>
          {t('map')}
        </Outside>
      </p>
      <p className="flex flex-wrap gap-x-2">
        <PriceTag price={spot.price} />
      </p>
    </div>
  );
}

function Travel({
  travel: { km, minutes, mode },
  trip,
}: {
  travel: NonNullable<Stop['travel']>;
  trip: Trip;
}) {
  const t = useTranslations('trips');
  const { distance } = useTripWords();
  const Icon = mode === 'walk' ? Footprints : Bus;
  return (
    <p className="mt-3 flex gap-1.5 text-xs text-accent">
      <Icon size={14} className="mt-px" />
      {t('travel', { minutes, mode, distance: distance(km, trip.wish.units) })}
    </p>
  );
}

import { BedDouble, type LucideIcon, Plane, TrainFront } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { mapLink } from '@/lib/travel/credits';
import type { Call, Hotel, Journey, Price, Trip } from '@/lib/travel/trip';
import { useWallClock } from '../cards/weather-format';
import { Outside } from './links';
import { Picture } from './picture';
import { PriceTag } from './price';
import { dotted, useTripWords } from './words';

function Offer({
  icon: Icon,
  price,
  children,
}: {
  icon: LucideIcon;
  price: Price | null;
  children: ReactNode;
}) {
  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 px-4 py-3 @xl:grid-cols-[auto_1fr_auto]">
      <Icon size={16} className="mt-0.5 text-muted" />
      <div className="min-w-0 wrap-anywhere">{children}</div>
      <p className="col-start-2 flex flex-wrap items-baseline gap-x-2 @xl:col-start-3 @xl:max-w-52 @xl:flex-col @xl:items-end @xl:text-right">
        <PriceTag price={price} />
      </p>
    </div>
  );
}

export function JourneyRow({ journey }: { journey: Journey }) {
  const t = useTranslations('trips');
  const words = useTripWords();
  const wallClock = useWallClock();
  const { from, to } = journey;

  const call = ({ name, date, time, timeZone }: Call) => {
    const zone = timeZone.replace(/.*\//, '').replaceAll('_', ' ');
    const aside = dotted(
      date !== from.date && wallClock.date(date),
      from.timeZone !== to.timeZone && t('zoneTime', { zone }),
    );
    return (
      <span>
        <span className="font-medium whitespace-nowrap tabular-nums">{wallClock.time(time)}</span> {name}
        {aside && <span className="text-xs text-muted"> ({aside})</span>}
      </span>
    );
  };

  return (
    <Offer icon={journey.mode === 'train' ? TrainFront : Plane} price={journey.price}>
      <p className="flex flex-wrap gap-x-2">
        {call(from)}
        <span className="text-muted">→</span>
        {call(to)}
      </p>
      <p className="mt-0.5 text-xs text-muted">
        {dotted(
          wallClock.date(from.date),
          words.duration(journey.minutes),
          t('transfers', { count: journey.transfers }),
        )}
        {' · '}
        <Outside url={journey.url}>{journey.services.join(', ') || t(`${journey.mode}s`)}</Outside>
      </p>
      {journey.estimated && <p className="mt-0.5 text-xs text-warn">{t('estimated')}</p>}
    </Offer>
  );
}

export function HotelRow({ trip, hotel, pictured }: { trip: Trip; hotel: Hotel; pictured?: boolean }) {
  const t = useTranslations('trips');
  const { name, stars, rating, at } = hotel;
  return (
    <Offer icon={BedDouble} price={hotel.price}>
      <div className="flex gap-3">
        {pictured && <Picture tripId={trip.id} url={hotel.picture} className="h-14 w-20 rounded-lg" />}
        <div className="min-w-0">
          <p className="font-medium">
            <Outside url={hotel.url}>{name}</Outside>
          </p>
          <p className="mt-0.5 text-xs text-muted">
            {dotted(
              t('nights', { nights: trip.wish.days - 1 }),
              !!stars && t('stars', { stars }),
              rating !== null && t('rating', { rating }),
            )}
            {at && (
              <>
                {' · '}
                <Outside url={mapLink(at)} aria-label={t('mapOf', { name })}>
                  {t('map')}
                </Outside>
              </>
            )}
          </p>
        </div>
      </div>
    </Offer>
  );
}

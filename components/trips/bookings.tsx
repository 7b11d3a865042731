import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Trip } from '@/lib/travel/trip';
import { SearchLinks } from './links';
import { Notes } from './notes';
import { HotelRow, JourneyRow } from './offers';
import { Section } from './section';

export function Transport({ trip }: { trip: Trip }) {
  const t = useTranslations('trips');
  const { wish, gathered } = trip;
  if (!wish.origin && wish.radiusKm !== null) return null;
  return (
    <Section title={t('transport')}>
      {wish.origin ? (
        <>
          {(['out', 'back'] as const).map((way) => {
            const chosen = trip[way];
            const found = [...gathered.trains.found[way], ...gathered.flights.found[way]];
            return (
              <div key={way} className="sheet">
                <h3 className="-mb-1 px-4 pt-3 text-xs font-medium text-muted">{t(way)}</h3>
                {chosen ? <JourneyRow journey={chosen} /> : <p className="px-4 py-3">{t('noJourney')}</p>}
                <Others>
                  {found
                    .filter(({ id }) => id !== chosen?.id)
                    .map((journey) => (
                      <JourneyRow key={journey.id} journey={journey} />
                    ))}
                </Others>
              </div>
            );
          })}
          <Notes trip={trip} needs={['trains', 'flights']} />
        </>
      ) : (
        <p className="text-muted">{t('noOrigin')}</p>
      )}
      <SearchLinks links={trip.links.filter((link) => link.for !== 'hotels')} />
    </Section>
  );
}

export function Stay({ trip }: { trip: Trip }) {
  const t = useTranslations('trips');
  const { hotel } = trip;
  const { found } = trip.gathered.hotels;
  if (trip.wish.days === 1) return null;
  return (
    <Section title={t('stay')}>
      {found.length > 0 && (
        <div className="sheet">
          {hotel && <HotelRow pictured trip={trip} hotel={hotel} />}
          <Others>
            {found
              .filter(({ id }) => id !== hotel?.id)
              .map((other) => (
                <HotelRow pictured key={other.id} trip={trip} hotel={other} />
              ))}
          </Others>
        </div>
      )}
      <Notes trip={trip} needs={['hotels']} />
      <SearchLinks links={trip.links.filter((link) => link.for === 'hotels')} />
    </Section>
  );
}

function Others({ children }: { children: ReactNode[] }) {
  const t = useTranslations('trips');
  if (children.length === 0) return null;
  return (
    <details className="group not-first:border-t">
      <summary className="flex h-9 items-center gap-3 px-4 text-xs text-muted hover:text-ink pointer-coarse:h-11">
        <ChevronRight size={16} className="transition-transform group-open:rotate-90" />
        {t('others', { count: children.length })}
      </summary>
      <div className="divide-y border-t">{children}</div>
    </details>
  );
}

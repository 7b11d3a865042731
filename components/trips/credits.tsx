import { useTranslations } from 'use-intl';
import { CREDITS, sourcesOf } from '@/lib/travel/credits';
import type { Trip } from '@/lib/travel/trip';
import { Outside } from './links';
import { spotsOf } from './timeline';

export function Credits({ trip }: { trip: Trip }) {
  const t = useTranslations('trips');
  const spots = { found: trip.days.flatMap(spotsOf), notes: [] };
  return (
    <p className="flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted">
      {t('sources')}
      {sourcesOf({ ...trip, gathered: { ...trip.gathered, spots } }).map((source) => {
        const { name, url, licence } = CREDITS[source];
        return (
          <span key={source}>
            <Outside url={url}>{name}</Outside>
            {licence && ` (${licence})`}
          </span>
        );
      })}
    </p>
  );
}

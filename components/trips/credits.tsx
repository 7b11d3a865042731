import { useTranslations } from 'use-intl';
import { CREDITS, sourcesOf } from '@/lib/travel/credits';
import type { Trip } from '@/lib/travel/trip';
import { Outside } from './links';

export function Credits({ trip }: { trip: Trip }) {
  const t = useTranslations('trips');

  return (
    <p className="flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted">
      {t('sources')}
      {sourcesOf(trip).map((source) => {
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

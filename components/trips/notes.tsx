import { Info } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Need, Trip } from '@/lib/travel/trip';
import { spotsOf } from './timeline';

/** The needs that a trip has at all: a day out wants no hotel, and a journey needs somewhere to start. */
export const needsOf = ({ wish }: Trip): Need[] => [
  ...(wish.origin ? (['trains', 'flights'] as const) : []),
  ...(wish.days > 1 ? (['hotels'] as const) : []),
  'spots',
  'weather',
];

function isMissing({ gathered, days }: Trip, need: Need): boolean {
  // Either will do, and flights are not even looked for between near places.
  if (need === 'trains' || need === 'flights') {
    return [gathered.trains, gathered.flights].every(
      ({ found }) => found.out.length + found.back.length === 0,
    );
  }
  // The browser is sent only the spots that are on the schedule.
  return (need === 'spots' ? days.flatMap(spotsOf) : gathered[need].found).length === 0;
}

/** Why a section is thin: a source that failed or is off, or one that answered with nothing. */
export function Notes({ trip, needs }: { trip: Trip; needs: Need[] }) {
  const t = useTranslations('trips');
  const lines = needs.flatMap((need) => {
    const { notes } = trip.gathered[need];
    const messages =
      notes.length === 0 && isMissing(trip, need) ? [t('nothingFound')] : notes.map((note) => note.message);
    return [...new Set(messages)].map((message) => t('note', { need: t(need), message }));
  });
  if (lines.length === 0) return null;
  return (
    <ul className="grid gap-1 text-xs text-muted">
      {lines.map((line) => (
        <li key={line} className="flex gap-2 wrap-anywhere">
          <Info size={14} className="mt-px" />
          {line}
        </li>
      ))}
    </ul>
  );
}

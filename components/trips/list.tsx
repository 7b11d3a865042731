'use client';

import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import useSWR from 'swr';
import { useFormatter, useTranslations } from 'use-intl';
import type { Page } from '@/lib/http/page';
import type { TripEntry } from '@/lib/travel/store';
import { SessionLink } from '../sessions/session-link';
import { DeadEnd } from '../shell/dead-end';
import { Button, buttonClass } from '../ui/button';
import { LoadState } from '../ui/load-state';
import { dotted, useTripWords } from './words';

/** One page of trips, then the next on request. */
export function TripList({ cursor }: { cursor?: string }) {
  const t = useTranslations();
  const [expanded, setExpanded] = useState(false);
  const { data, error, mutate } = useSWR<Page<TripEntry>, unknown>(
    cursor ? `/api/trips?${new URLSearchParams({ cursor })}` : '/api/trips',
  );
  if (!data) return <LoadState data={data} error={error} retry={mutate} />;
  const { items, nextCursor } = data;

  if (items.length === 0 && !cursor) {
    return (
      <DeadEnd title={t('trips.empty')} hint={t('trips.emptyHint')}>
        <SessionLink sessionId={null} className={buttonClass('primary')}>
          {t('sessions.new')}
        </SessionLink>
      </DeadEnd>
    );
  }
  return (
    <div className="grid gap-2">
      {!cursor && <h1 className="my-4 text-3xl font-semibold tracking-tight">{t('trips.title')}</h1>}
      {items.map((trip) => (
        <Entry key={trip.id} trip={trip} />
      ))}
      {nextCursor &&
        (expanded ? (
          <TripList cursor={nextCursor} />
        ) : (
          <Button variant="quiet" onClick={() => setExpanded(true)}>
            {t('common.showMore')}
          </Button>
        ))}
    </div>
  );
}

function Entry({ trip: { id, title, startDate, days } }: { trip: TripEntry }) {
  const t = useTranslations('trips');
  const format = useFormatter();
  const words = useTripWords();
  const start = new Date(startDate);
  return (
    <Link
      href={`/trips/${id}`}
      prefetch={false}
      className="sheet flex items-center gap-4 p-3 transition-colors hover:bg-hover"
    >
      <span
        aria-hidden
        className="grid size-12 shrink-0 place-content-center rounded-lg bg-accent-soft text-center text-xs text-accent"
      >
        {format.dateTime(start, { timeZone: 'UTC', month: 'short' })}
        <span className="text-lg leading-5 font-semibold">{start.getUTCDate()}</span>
      </span>
      <span className="grid min-w-0 grow">
        <span className="font-medium wrap-anywhere">{title}</span>
        <span className="text-sm text-muted">
          {dotted(words.dates(startDate, days), t('length', { days }), startDate.slice(0, 4))}
        </span>
      </span>
      <ChevronRight size={16} className="text-muted" />
    </Link>
  );
}

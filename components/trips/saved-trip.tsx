'use client';

import Link from 'next/link';
import { useState } from 'react';
import { toast } from 'sonner';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Pace, Trip } from '@/lib/travel/trip';
import { ApiError, api, useErrorText } from '../api';
import { DeadEnd } from '../shell/dead-end';
import { buttonClass } from '../ui/button';
import { LoadState } from '../ui/load-state';
import { Stay, Transport } from './bookings';
import { Checks } from './checks';
import { Costs } from './costs';
import { Credits } from './credits';
import { Day } from './day';
import { TripHeader } from './header';
import { Notes } from './notes';
import { Section } from './section';

export function SavedTrip({ id }: { id: string }) {
  const t = useTranslations('trips');
  const errorText = useErrorText();
  const url = `/api/trips/${id}`;
  const { data: trip, error, mutate } = useSWR<Trip, unknown>(url, { shouldRetryOnError: false });
  const [revising, setRevising] = useState(false);

  // One at a time: a revision plans the days again, so a second click would aim at a stop that has moved.
  async function revise(revision: { day: number; pace: Pace } | { drop: string }, done?: string) {
    if (revising) return;
    setRevising(true);
    try {
      await mutate(api<Trip>('PATCH', url, revision), { revalidate: false });
      if (done) toast(done);
    } catch (failure) {
      toast.error(errorText(failure));
    }
    setRevising(false);
  }

  if (error instanceof ApiError && error.code === 'not_found') {
    return (
      <DeadEnd title={t('missing')} hint={t('missingHint')}>
        <Link href="/trips" className={buttonClass('primary')}>
          {t('all')}
        </Link>
      </DeadEnd>
    );
  }
  if (!trip) return <LoadState data={trip} error={error} retry={mutate} />;

  return (
    <article aria-busy={revising} className="flex flex-col gap-8 pb-6 text-sm busy-fades">
      <TripHeader trip={trip} />
      <Transport trip={trip} />
      <Stay trip={trip} />
      <Notes trip={trip} needs={['spots', 'weather']} />
      {trip.days.map((day, index) => (
        <Day
          key={day.date}
          trip={trip}
          day={day}
          number={index + 1}
          onPace={(pace) => void revise({ day: index + 1, pace })}
          onDrop={(spot) => void revise({ drop: spot.id }, t('dropped', { name: spot.name }))}
        />
      ))}
      <div className="grid gap-x-4 gap-y-8 @xl:grid-cols-2">
        <Section title={t('costs')}>
          <div className="sheet p-4">
            <Costs large trip={trip} />
          </div>
        </Section>
        <Section title={t('checks')}>
          <div className="sheet p-4">
            <Checks checks={trip.checks} />
          </div>
        </Section>
      </div>
      <footer className="grid gap-2">
        <p className="text-xs text-muted">{t('estimates')}</p>
        <Credits trip={trip} />
      </footer>
    </article>
  );
}

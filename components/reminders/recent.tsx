import { clsx } from 'clsx';
import { Check, CircleAlert, RotateCw } from 'lucide-react';
import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { wordInstant } from '@/lib/dates/wording';
import type { Reminder } from '@/lib/reminders/reminder';
import { api, refresh } from '../api';
import { useReader } from '../todos/reader';
import { Button } from '../ui/button';
import { LoadState } from '../ui/load-state';
import { Notice } from '../ui/notice';
import { useFailure } from '../ui/use-failure';
import { LateMark } from './late-mark';

const SHOWN_AT_FIRST = 5;

const STATUSES = {
  sent: { Icon: Check, colour: 'text-accent' },
  retrying: { Icon: RotateCw, colour: 'text-warn' },
  failed: { Icon: CircleAlert, colour: 'text-danger' },
};

function Row({ reminder: { title, at, late, deliveries } }: { reminder: Reminder }) {
  const t = useTranslations('reminders');
  const reader = useReader();
  return (
    <li className="grid grid-cols-1 gap-0.5 py-2 text-xs text-muted">
      <div className="flex items-baseline">
        <span className="truncate text-sm text-ink">{title}</span>
        {late && <LateMark />}
        <time dateTime={at} className="ml-auto shrink-0 pl-3">
          {wordInstant(at, reader)}
        </time>
      </div>
      <div className="flex flex-wrap gap-x-3 gap-y-0.5">
        {deliveries.length === 0 && t('undelivered')}
        {deliveries.map(({ channel, status, error }, index) => {
          const { Icon, colour } = STATUSES[status];
          return (
            <p key={index} className={clsx('flex gap-1 wrap-anywhere', status !== 'sent' && colour)}>
              <Icon size={12} className={clsx('mt-0.5', colour)} />
              {t('delivery', { channel, status })}
              {error && ` · ${error}`}
            </p>
          );
        })}
      </div>
    </li>
  );
}

/** A test is a reminder like any other, so its results appear at the top of the list. */
export function RecentReminders() {
  const t = useTranslations();
  const { data, error, mutate } = useSWR<{ items: Reminder[] }, unknown>('/api/reminders?view=recent');
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const { attempt, pending: testing, failure } = useFailure();

  function test() {
    if (!testing)
      void attempt(() => api('POST', '/api/reminders/test', {}).then(() => refresh('/api/reminders')));
  }

  return (
    <div className="grid grid-cols-1 gap-1 border-t pt-4">
      <div className="flex items-center justify-between gap-3">
        <h3 className="text-sm font-medium">{t('reminders.recent')}</h3>
        <Button onClick={test}>{t(testing ? 'reminders.testing' : 'reminders.test')}</Button>
      </div>
      {failure && <Notice tone="error">{failure}</Notice>}
      <LoadState data={data} error={error} retry={mutate} />
      {data?.items.length === 0 && <p className="text-xs text-muted">{t('reminders.none')}</p>}
      <ul aria-label={t('reminders.recent')} aria-live="polite" className="divide-y">
        {data?.items.slice(0, shown).map((reminder) => (
          <Row key={reminder.id} reminder={reminder} />
        ))}
      </ul>
      {data && data.items.length > shown && (
        <Button variant="quiet" onClick={() => setShown(Infinity)}>
          {t('common.showMore')}
        </Button>
      )}
    </div>
  );
}

import { clsx } from 'clsx';
import { Ban, CircleCheck, CirclePause, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { useErrorText } from '../api';
import { Card } from '../cards/card';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useFocusAfter } from '../ui/use-focus-after';
import { FirstFew } from './first-few';
import { type Action, settle, useKnownChanges } from './known';
import { furthest } from './progress';
import { type Described, RowChange } from './row-change';
import { Statement } from './statement';

const LOOKS = {
  applied: { icon: CircleCheck, tone: 'done' },
  tooOld: { icon: CircleCheck, tone: 'done' },
  pending: { icon: CirclePause, tone: 'waiting' },
  undone: { icon: Undo2, tone: 'plain' },
  declined: { icon: Ban, tone: 'plain' },
  expired: { icon: Ban, tone: 'plain' },
} as const;

function stateOf({ status, expired }: Change): keyof typeof LOOKS {
  if (expired && status === 'applied') return 'tooOld';
  return expired && status === 'pending' ? 'expired' : status;
}

interface Props<Row> {
  change: Change<Row>;
  headline: (change: Change<Row>) => string;
  describe: (row: Row, edited: boolean) => Described;
  sql?: string;
}

/** What a change did or would do to the rows of any table, in its current status, however old `change` is. */
export function Receipt<Row>({ change: stored, headline, describe, sql }: Props<Row>) {
  const t = useTranslations();
  const errorText = useErrorText();
  const change = furthest(stored, useKnownChanges().get(stored.id));
  const state = stateOf(change);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown; state: string } | null>(null);

  const card = useFocusAfter<HTMLFieldSetElement>(busy);

  const button = (action: Action) => ({
    disabled: busy,
    onClick() {
      setBusy(true);
      setFailure(null);
      void settle(change, action)
        .catch((error: unknown) => setFailure({ error, state }))
        .finally(() => setBusy(false));
    },
  });

  const corner = (
    <>
      {state === 'applied' && (
        <Button variant="quiet" {...button('undo')}>
          <Undo2 size={14} />
          {t('common.undo')}
        </Button>
      )}
      <output className="shrink-0 px-2 text-xs text-muted empty:hidden">
        {state !== 'applied' && state !== 'pending' && t(`receipts.${state}`)}
      </output>
    </>
  );

  return (
    <Card ref={card} {...LOOKS[state]} title={headline(change)} action={corner}>
      <FirstFew items={change.rows} total={change.rowCount}>
        {(rows) => (
          <ul
            className={clsx(
              'grid gap-2 pr-4 pl-10',
              LOOKS[state].tone === 'plain' && 'text-muted [&_ins]:text-muted',
            )}
          >
            {rows.map(({ before, after }, index) => (
              <RowChange
                key={index}
                before={before && describe(before, after !== null)}
                after={after && describe(after, before !== null)}
              />
            ))}
          </ul>
        )}
      </FirstFew>
      <div className="grid gap-2 px-2 pb-2 empty:hidden">
        {change.skipped > 0 && (
          <Notice tone="warning">{t('receipts.skipped', { count: change.skipped })}</Notice>
        )}
        {failure?.state === state && <Notice tone="error">{errorText(failure.error)}</Notice>}
      </div>
      {state === 'pending' && (
        <div className="flex flex-wrap items-center justify-end gap-2 border-t py-2 pr-2 pl-4">
          <p className="grow text-muted">{t('receipts.waiting')}</p>
          <div className="flex gap-2">
            <Button {...button('decline')}>{t('receipts.decline')}</Button>
            <Button variant="primary" {...button('approve')}>
              {t('receipts.approve')}
            </Button>
          </div>
        </div>
      )}
      <Statement sql={sql} />
    </Card>
  );
}

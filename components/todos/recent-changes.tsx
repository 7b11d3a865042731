import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { wordInstant } from '@/lib/dates/wording';
import type { Fact } from '@/lib/memory/fact';
import type { Todo } from '@/lib/todos/schema';
import { usePendingChanges, useRecentChanges } from '../changes/known';
import { FactReceipt } from '../memory/fact-receipt';
import { LoadState } from '../ui/load-state';
import { useReader } from './reader';
import { TodoReceipt } from './todo-receipt';

/** Those that wait for the user come first, however much has happened since. */
export function RecentChanges() {
  const t = useTranslations('receipts');
  const reader = useReader();
  const { data, error, mutate } = useRecentChanges();
  const waiting = usePendingChanges();
  const isWaiting = (change: Change) => waiting.some(({ id }) => id === change.id);
  const earlier = waiting.filter(({ id }) => !data?.some((recent) => recent.id === id));
  const changes = data
    ?.concat(earlier)
    .toSorted((one, other) => Number(isWaiting(other)) - Number(isWaiting(one)))
    .map((change) => ({ change, when: wordInstant(change.createdAt, reader) }));
  return (
    <>
      <LoadState data={data} error={error} retry={mutate} />
      {changes?.length === 0 && <p className="p-2 text-sm text-muted">{t('noneYet')}</p>}
      <ol aria-label={t('recent')} className="grid grid-cols-1 gap-2 px-2">
        {changes?.map(({ change, when }, index) => (
          <li key={change.id}>
            {when !== changes[index - 1]?.when && (
              <p className="py-2 text-xs font-medium text-muted">{when}</p>
            )}
            {change.relation === 'facts' ? (
              <FactReceipt change={change as Change<Fact>} />
            ) : (
              <TodoReceipt change={change as Change<Todo>} />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

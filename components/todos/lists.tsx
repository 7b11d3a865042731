import { clsx } from 'clsx';
import { ChevronRight, ListChecks, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Todo } from '@/lib/todos/schema';
import { Button } from '../ui/button';
import { LoadState } from '../ui/load-state';
import { groupByUrgency } from './arrange';
import { useReader } from './reader';
import { TodoRow } from './row';
import { type Filter, useList } from './use-list';

interface Props {
  filter: Filter;
  onEdit: (todo: Todo) => void;
}

function Loaded({ list, children }: { list: ReturnType<typeof useList>; children: ReactNode }) {
  const t = useTranslations('common');
  return (
    <div aria-busy={list.isLoading} className="busy-fades">
      <LoadState data={list.data} error={list.error} retry={list.retry} />
      {children}
      {list.showMore && (
        <Button variant="quiet" className="mt-2 w-full" disabled={list.isLoading} onClick={list.showMore}>
          {t('showMore')}
        </Button>
      )}
    </div>
  );
}

function Rows({ todos, onEdit }: { todos: Todo[]; onEdit: Props['onEdit'] }) {
  return (
    <ul>
      {todos.map((todo) => (
        <TodoRow key={todo.id} todo={todo} onEdit={onEdit} />
      ))}
    </ul>
  );
}

export function OpenList({ filter, onEdit, onShowAll }: Props & { onShowAll: () => void }) {
  const t = useTranslations('todos');
  const list = useList('open', filter);
  const reader = useReader();
  const filtered = Boolean(filter.q || filter.tag);
  const Icon = filtered ? SearchX : ListChecks;
  return (
    <Loaded list={list}>
      {list.isEmpty && (
        <div className="grid justify-items-center gap-1 px-4 py-12 text-center text-sm">
          <Icon size={24} className="mb-2 text-muted" />
          <p className="font-medium">{t(filtered ? 'noMatch' : 'empty')}</p>
          {filtered ? (
            <Button className="mt-2" onClick={onShowAll}>
              {t('clearFilters')}
            </Button>
          ) : (
            <p className="text-muted">{t('emptyHint')}</p>
          )}
        </div>
      )}
      {groupByUrgency(list.todos, reader).map(({ urgency, todos }) => (
        <section key={urgency} aria-label={t(urgency)}>
          <h3
            className={clsx(
              'px-2 pt-4 pb-1 text-xs font-medium',
              urgency === 'overdue' ? 'text-danger' : 'text-muted',
            )}
          >
            {t(urgency)}
          </h3>
          <Rows todos={todos} onEdit={onEdit} />
        </section>
      ))}
    </Loaded>
  );
}

function DoneRows({ filter, onEdit }: Props) {
  const t = useTranslations('todos');
  const list = useList('done', filter);
  return (
    <Loaded list={list}>
      {list.isEmpty && (
        <p className="p-2 text-sm text-muted">{t(filter.q || filter.tag ? 'foundNone' : 'noneDone')}</p>
      )}
      <Rows todos={list.todos} onEdit={onEdit} />
    </Loaded>
  );
}

/** Folded, and not read until it is unfolded. */
export function DoneList(props: Props) {
  const t = useTranslations('todos');
  const [unfolded, setUnfolded] = useState(false);
  return (
    <section aria-label={t('done')} className="mt-3">
      <h3>
        <button
          type="button"
          aria-expanded={unfolded}
          className="flex h-8 w-full items-center gap-1 rounded-lg px-2 text-xs font-medium text-muted -outline-offset-2! hover:text-ink pointer-coarse:h-11"
          onClick={() => setUnfolded(!unfolded)}
        >
          {t('done')}
          <ChevronRight size={14} className={clsx('transition-transform', unfolded && 'rotate-90')} />
        </button>
      </h3>
      {unfolded && <DoneRows {...props} />}
    </section>
  );
}

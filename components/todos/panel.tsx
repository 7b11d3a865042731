import { clsx } from 'clsx';
import { History, Search, X } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Todo } from '@/lib/todos/schema';
import { lazily, lazyDialog } from '../lazily';
import { IconButton } from '../ui/button';
import { useFocusAfter } from '../ui/use-focus-after';
import { SearchBox, TagFilter } from './filters';
import { DoneList, OpenList } from './lists';
import { QuickAdd } from './quick-add';
import { ToReview } from './to-review';

const EditDialog = lazyDialog(async () => (await import('./edit-dialog')).EditDialog);
const RecentChanges = lazily(async () => (await import('./recent-changes')).RecentChanges);

const SCROLLS = 'relative min-h-0 grow overflow-y-auto overscroll-contain px-2 pb-6';
const PRESSED = 'aria-pressed:bg-accent-soft aria-pressed:text-accent';

export const TodoPanel = memo(function TodoPanel() {
  const t = useTranslations();
  const [history, setHistory] = useState(false);
  /** Null while the search box is closed. */
  const [q, setQ] = useState<string | null>(null);
  const [tag, setTag] = useState('');
  const [editing, setEditing] = useState<Todo | null>(null);
  const historyButton = useRef<HTMLButtonElement>(null);
  const searchButton = useFocusAfter(q !== null);
  const filter = { q: q ?? '', tag };

  function review() {
    setHistory(true);
    // The button that was pressed is about to be hidden.
    historyButton.current?.focus();
  }

  function showAll() {
    setQ(null);
    setTag('');
  }

  return (
    <div className="flex h-full min-h-0 flex-col">
      <div className="flex h-14 shrink-0 items-center gap-1 pr-3 pl-4">
        <h2 className="grow font-semibold">{t(history ? 'receipts.recent' : 'todos.heading')}</h2>
        {!history && (
          <IconButton
            ref={searchButton}
            icon={Search}
            label={t('todos.search')}
            aria-pressed={q !== null}
            className={PRESSED}
            onClick={() => setQ(q === null ? '' : null)}
          />
        )}
        <IconButton
          ref={historyButton}
          icon={history ? X : History}
          label={t('receipts.recent')}
          aria-pressed={history}
          className={PRESSED}
          onClick={() => setHistory(!history)}
        />
      </div>
      {history && (
        <div className={SCROLLS}>
          <RecentChanges />
        </div>
      )}
      {/* Hidden and not removed, to keep what was typed and unfolded. */}
      <div className={clsx('min-h-0 grow flex-col', history ? 'hidden' : 'flex')}>
        <div className="grid gap-2 px-4 pb-1">
          <ToReview onOpen={review} />
          <QuickAdd tag={tag} />
          {q !== null && <SearchBox onSearch={setQ} onClose={() => setQ(null)} />}
          <TagFilter chosen={tag} onChoose={setTag} />
        </div>
        <div className={SCROLLS}>
          <OpenList filter={filter} onEdit={setEditing} onShowAll={showAll} />
          <DoneList filter={filter} onEdit={setEditing} />
        </div>
      </div>
      {editing && <EditDialog todo={editing} onClose={() => setEditing(null)} />}
    </div>
  );
});

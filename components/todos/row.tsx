import { clsx } from 'clsx';
import { Bell, Check, ChevronsDown, Flag, type LucideIcon, Repeat, Text, Trash2 } from 'lucide-react';
import { useId } from 'react';
import { useTranslations } from 'use-intl';
import { urgencyOf, wordDue } from '@/lib/dates/wording';
import type { Todo } from '@/lib/todos/schema';
import { IconButton } from '../ui/button';
import { FIRST_UNSAVED_ID } from './arrange';
import { useReader } from './reader';
import { useScheduleWords } from './words';
import { useWrites } from './writes';

function Mark({ icon: Icon, label, className }: { icon: LucideIcon; label: string; className?: string }) {
  return (
    <span title={label} className={clsx('relative', className)}>
      <Icon size={12} />
      <span className="sr-only">{label}</span>
    </span>
  );
}

function Details({ todo }: { todo: Todo }) {
  const t = useTranslations('todos');
  const reader = useReader();
  const words = useScheduleWords();
  const { done, priority, repeat, remindBefore } = todo;
  const late = !done && urgencyOf(todo, reader) === 'overdue';
  return (
    <span className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-0.5 text-xs text-muted empty:hidden">
      {todo.dueDate && <span className={clsx(late && 'text-danger')}>{wordDue(todo, reader)}</span>}
      {priority === 'high' && (
        <Mark
          icon={Flag}
          label={t('priorityOf', { priority })}
          className={clsx(!done && 'text-warn *:fill-current')}
        />
      )}
      {priority === 'low' && <Mark icon={ChevronsDown} label={t('priorityOf', { priority })} />}
      {repeat && <Mark icon={Repeat} label={words.repeat(repeat)} />}
      {remindBefore !== null && <Mark icon={Bell} label={words.reminder(remindBefore)} />}
      {todo.notes && <Mark icon={Text} label={t('notes')} />}
      {todo.tags.map((tag) => (
        <span key={tag}>#{tag}</span>
      ))}
    </span>
  );
}

/** With `onEdit`, the row can also be opened and deleted. */
export function TodoRow({ todo, onEdit }: { todo: Todo; onEdit?: (todo: Todo) => void }) {
  const t = useTranslations('todos');
  const { tick, remove } = useWrites();
  const titleId = useId();
  const unsaved = todo.id >= FIRST_UNSAVED_ID;
  const textClass = 'min-w-0 grow rounded-lg py-2 pr-2 text-left text-sm wrap-anywhere pointer-coarse:py-3';
  const text = (
    <>
      <span
        id={titleId}
        className={clsx('line-clamp-3 transition-colors', todo.done && 'text-muted line-through')}
      >
        {todo.title}
      </span>
      <Details todo={todo} />
    </>
  );

  return (
    <li
      inert={unsaved}
      className={clsx('group/row flex items-start rounded-lg transition-colors', onEdit && 'hover:bg-hover')}
    >
      <label className="grid h-9 w-8 shrink-0 cursor-pointer place-items-center *:col-start-1 *:row-start-1 pointer-coarse:-mx-1.5 pointer-coarse:size-11">
        <input
          type="checkbox"
          aria-labelledby={titleId}
          checked={todo.done}
          onChange={(event) => tick(todo, event.target.checked)}
          className="peer size-4 cursor-pointer appearance-none rounded-[5px] border-[1.5px] border-muted/80 transition-colors checked:border-accent checked:bg-accent hover:border-accent"
        />
        <Check
          size={12}
          className="pointer-events-none invisible stroke-3! text-on-accent peer-checked:visible"
        />
      </label>
      {onEdit ? (
        <>
          <button
            type="button"
            aria-haspopup="dialog"
            className={clsx(textClass, '-outline-offset-2! pointer-coarse:ml-1.5')}
            onClick={() => onEdit(todo)}
          >
            {text}
          </button>
          <IconButton
            icon={Trash2}
            label={t('deleteNamed', { title: todo.title })}
            className="m-0.5 opacity-0 group-hover/row:opacity-100 focus-visible:opacity-100 pointer-coarse:hidden"
            onClick={() => remove(todo)}
          />
        </>
      ) : (
        <div className={textClass}>{text}</div>
      )}
    </li>
  );
}

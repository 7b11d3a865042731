import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { wordDue } from '@/lib/dates/wording';
import type { Todo } from '@/lib/todos/schema';
import { Receipt } from '../changes/receipt';
import type { Described } from '../changes/row-change';
import { useReader } from './reader';
import { kindOf, nextOnesIn, useScheduleWords } from './words';

export function TodoReceipt({ change, sql }: { change: Change<Todo>; sql?: string }) {
  const t = useTranslations('todos');
  const reader = useReader();
  const words = useScheduleWords();

  function headline(current: Change<Todo>): string {
    const happened = current.status === 'applied' || current.status === 'undone';
    // After an approval, the skipped rows are those that it did not change.
    const count =
      current.rowCount - nextOnesIn(current).length - (current.status === 'applied' ? current.skipped : 0);
    return t(happened ? 'made' : 'proposed', { kind: kindOf(current), count });
  }

  // An edit spells out the usual values too: "Open → Done". On a new to-do they would be noise.
  function describe(todo: Todo, edited: boolean): Described {
    const { done, priority, repeat, remindBefore } = todo;
    const briefPriority = priority === 'normal' ? '' : t('priorityOf', { priority });
    const next = nextOnesIn(change).some(({ id }) => id === todo.id);
    const status = done || edited ? t(done ? 'done' : 'open') : '';
    return {
      title: todo.title,
      fields: [
        { label: t('status'), value: next ? t('nextOne') : status },
        { label: t('due'), value: wordDue(todo, reader) },
        { label: t('repeat'), value: repeat ? words.repeat(repeat) : '' },
        { label: t('reminder'), value: remindBefore === null ? '' : words.reminder(remindBefore) },
        { label: t('priority'), value: edited ? t(priority) : briefPriority },
        { label: t('tags'), value: todo.tags.map((tag) => `#${tag}`).join(' ') },
        { label: t('notes'), value: todo.notes ?? '' },
      ],
    };
  }

  return <Receipt change={change} headline={headline} describe={describe} sql={sql} />;
}

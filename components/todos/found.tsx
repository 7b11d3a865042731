import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import type { Todo } from '@/lib/todos/schema';
import { FirstFew } from '../changes/first-few';
import { useKnownChanges } from '../changes/known';
import { rowAfter } from '../changes/progress';
import { TodoRow } from './row';
import { useEdits } from './writes';

/** The to-dos that a reply listed, following what has happened to them since. */
export function FoundTodos({ todos }: { todos: Todo[] }) {
  const t = useTranslations('todos');
  const edits = useEdits();
  const changes = [...useKnownChanges().values()].filter(
    (change): change is Change<Todo> => change.relation === 'todos',
  );
  return (
    <FirstFew items={todos}>
      {(shown) => (
        <ul className="-mt-2 -mb-1 px-2">
          {shown.map((listed) => {
            const todo = edits.get(listed.id)?.todo ?? rowAfter(listed, changes);
            if (todo) return <TodoRow key={listed.id} todo={todo} />;
            return (
              <li key={listed.id} className="py-2 pl-8 wrap-anywhere text-muted">
                <del>{listed.title}</del> <span className="ml-1 text-xs">{t('gone')}</span>
              </li>
            );
          })}
        </ul>
      )}
    </FirstFew>
  );
}

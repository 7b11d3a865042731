import { toast } from 'sonner';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { wordDue } from '@/lib/dates/wording';
import type { NewTodo, Todo, TodoPatch } from '@/lib/todos/schema';
import { api, refresh, useErrorText } from '../api';
import { useUndoToast } from '../changes/undo-toast';
import { sharedMap } from '../store';
import { type Edit, FIRST_UNSAVED_ID } from './arrange';
import { useReader } from './reader';
import { kindOf, nextOnesIn } from './words';

const LINGER_MS = 1500;
const TOAST_CHARACTERS = 60;

const BLANK: Omit<Todo, 'id' | 'title'> = {
  notes: null,
  done: false,
  priority: 'normal',
  tags: [],
  dueDate: null,
  dueTime: null,
  timeZone: null,
  repeat: null,
  repeatStart: null,
  remindBefore: null,
  createdAt: '',
  completedAt: null,
};

interface Written {
  todo: Todo;
  change: Change<Todo> | null;
}

const edits = sharedMap<number, Edit>();
export const useEdits = edits.useValue;

let unsavedId = FIRST_UNSAVED_ID;
// Writes go one at a time, so that a quick tick and untick reach the server in that order.
let queue: Promise<unknown> = Promise.resolve();

/** Shows `edit` at once, and withdraws it when the request fails or the lists have been read again. */
function showWhile(edit: Edit, request: () => Promise<Written>): Promise<Written> {
  let { id } = edit.todo;
  edits.update((all) => all.set(id, edit));
  const lingered = edit.lingers && new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  // A later edit of the same to-do has taken this one's place, and must stay.
  const withdraw = () => edits.update((all) => all.get(id) === edit && all.delete(id));
  const reload = () => refresh('/api/todos', '/api/changes');

  const written = queue.then(request);
  queue = written.then(
    async ({ todo }) => {
      if (todo.id !== id) {
        withdraw();
        id = todo.id;
        edit = { todo };
        edits.update((all) => all.set(id, edit));
      }
      await reload();
      void Promise.resolve(lingered).then(withdraw);
    },
    () => {
      withdraw();
      // It may have failed because the to-do was deleted elsewhere.
      void reload();
    },
  );
  return written;
}

function shorten(title: string): string {
  const characters = Array.from(title);
  return characters.length > TOAST_CHARACTERS ? `${characters.slice(0, TOAST_CHARACTERS).join('')}…` : title;
}

/** `add` and `update` reject on failure, for their forms to keep what was typed; the others say so in a toast. */
export function useWrites() {
  const t = useTranslations('todos');
  const errorText = useErrorText();
  const offerUndo = useUndoToast();
  const reader = useReader();
  const report = (error: unknown) => void toast.error(errorText(error));

  async function write(edit: Edit, ...request: Parameters<typeof api>): Promise<void> {
    const { todo, change } = await showWhile(edit, () => api<Written>(...request));
    if (!change) return;
    const title = shorten(todo.title);
    const [next] = nextOnesIn(change);
    offerUndo(
      next
        ? t('savedWithNext', { title, due: wordDue(next, reader) })
        : t('saved', { kind: kindOf(change), title }),
      change,
    );
  }

  const update = (todo: Todo, patch: TodoPatch) =>
    write({ todo: { ...todo, ...patch }, lingers: patch.done }, 'PATCH', `/api/todos/${todo.id}`, patch);

  return {
    add: (fields: NewTodo) =>
      write({ todo: { ...BLANK, ...fields, id: unsavedId++ } }, 'POST', '/api/todos', fields),
    update,
    tick: (todo: Todo, done: boolean) => void update(todo, { done }).catch(report),
    remove: (todo: Todo) =>
      void write({ todo, deleted: true }, 'DELETE', `/api/todos/${todo.id}`).catch(report),
  };
}

import { dueIn, type Reader, type Urgency, urgencyOf } from '@/lib/dates/wording';
import type { Todo } from '@/lib/todos/schema';

/** What the user just did to a to-do, shown until the lists have caught up with it. */
export interface Edit {
  todo: Todo;
  deleted?: boolean;
  /** Ticked, and staying among the open ones for a moment. */
  lingers?: boolean;
}

export type View = 'open' | 'done';

export function withEdits(loaded: Todo[], edits: ReadonlyMap<number, Edit>, view: View): Todo[] {
  const rows = new Map(loaded.map((todo) => [todo.id, todo]));
  for (const [id, { todo, deleted, lingers }] of edits) {
    const belongsIn = todo.done && !lingers ? 'done' : 'open';
    if (deleted || belongsIn !== view) rows.delete(id);
    else rows.set(id, todo);
  }
  return [...rows.values()];
}

/** Until the server numbers a new to-do, it has an id above any real one, and so sorts where it will stay. */
export const FIRST_UNSAVED_ID = 2 ** 31;

const ORDER: Urgency[] = ['overdue', 'today', 'upcoming', 'undated'];

/** The groups that have something in them, each in the server's order: by due time, then oldest first. */
export function groupByUrgency(todos: Todo[], reader: Reader): { urgency: Urgency; todos: Todo[] }[] {
  const sorted = todos
    .map((todo) => ({ todo, at: dueIn(reader.timeZone, todo) ?? '', urgency: urgencyOf(todo, reader) }))
    .sort((a, b) => a.at.localeCompare(b.at) || a.todo.id - b.todo.id);
  return ORDER.map((urgency) => ({
    urgency,
    todos: sorted.filter((each) => each.urgency === urgency).map(({ todo }) => todo),
  })).filter((group) => group.todos.length > 0);
}

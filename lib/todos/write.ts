import { and, eq, sql } from 'drizzle-orm';
import { db, setLocal } from '@/db/client';
import { todos } from '@/db/schema/todos';
import type { Change } from '../changes/change';
import { type Proposal, recordChange, whileWriting } from '../changes/record';
import { AppError } from '../errors';
import type { Owner } from '../settings/schema';
import { afterTodoWrite } from './after-write';
import { getTodos } from './list';
import type { NewTodo, Todo, TodoPatch } from './schema';

interface Written {
  todo: Todo;
  change: Change<Todo> | null;
}

/** Records `write` as one change, under the rules that every write to a to-do obeys. */
export const changeTodos = (owner: Owner, write: () => Promise<unknown>, proposal?: Proposal) =>
  recordChange<Todo>(
    owner,
    'todos',
    async (changeId) => {
      await write();
      await afterTodoWrite(owner, changeId);
    },
    proposal,
  );

/** Without an `id`, the to-do is the one that `write` added. */
async function writeOne(owner: Owner, id: number | null, write: () => Promise<unknown>): Promise<Written> {
  const change = await changeTodos(owner, write);
  const [row] = change?.rows ?? [];
  const todo = row?.after ?? row?.before ?? (id === null ? undefined : (await getTodos(owner, [id]))[0]);
  if (!todo) throw new AppError('not_found');
  return { todo, change };
}

const isTodo = (owner: Owner, id: number) => and(eq(todos.owner, owner.id), eq(todos.id, id));

export const addTodo = (owner: Owner, todo: NewTodo) =>
  writeOne(owner, null, () => db.insert(todos).values(todo));

export const updateTodo = (owner: Owner, id: number, patch: TodoPatch) =>
  // With the id there is always something to set, so an empty patch is no error.
  writeOne(owner, id, () =>
    db
      .update(todos)
      .set({ ...patch, id })
      .where(isTodo(owner, id)),
  );

export const deleteTodo = (owner: Owner, id: number) =>
  writeOne(owner, id, () => db.delete(todos).where(isTodo(owner, id)));

/** After a move to another zone, 9:00 is still 9:00. Only the derived instant changes, so this is no change of the user's. */
export function followTimeZone(owner: Owner): Promise<void> {
  return whileWriting(owner, async () => {
    await setLocal({ 'errand.change': 'replay' });
    await db
      .update(todos)
      .set({ dueAt: null })
      .where(and(eq(todos.owner, owner.id), sql`${todos.dueDate} IS NOT NULL AND ${todos.timeZone} IS NULL`));
  });
}

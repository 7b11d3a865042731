import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { journal } from '@/db/schema/changes';
import { todos } from '@/db/schema/todos';
import { fromImage, type Image } from '../changes/tables';
import { AppError } from '../errors';
import type { Owner } from '../settings/schema';
import { type Todo, todoPatchSchema } from './schema';
import { addNextOccurrence, seriesOf } from './series';

const toTodo = (image: unknown) => (image ? fromImage<Todo>('todos', image as Image) : null);

/**
 * The rules that Postgres cannot hold, applied within the change and whoever wrote it: a row passes the API's
 * checks, a repeat is valid, and completing a repeating to-do adds the next.
 */
export async function afterTodoWrite(owner: Owner, changeId: string): Promise<void> {
  const written = await db
    .select()
    .from(journal)
    .where(eq(journal.changeId, changeId))
    .orderBy(journal.rowId);
  for (const row of written) {
    const [before, todo] = [toTodo(row.before), toTodo(row.after)];
    if (!todo) continue;
    const [issue] = todoPatchSchema.safeParse(todo).error?.issues ?? [];
    if (issue) throw new AppError('invalid_input', { field: issue.path.join('.'), problem: issue.message });

    const series = seriesOf(owner, before, todo);
    if (
      series.repeat !== todo.repeat ||
      series.repeatStart !== todo.repeatStart ||
      series.dueDate !== todo.dueDate
    ) {
      await db
        .update(todos)
        .set(series)
        .where(and(eq(todos.owner, owner.id), eq(todos.id, todo.id)));
    }
    if (before && !before.done && todo.done) await addNextOccurrence(owner, todo, series);
  }
}

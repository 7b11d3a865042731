import type { SQL } from 'drizzle-orm';
import type { Owner } from '../../settings/schema';
import { selectTodos } from '../../todos/list';
import type { Todo } from '../../todos/schema';

/** In the order in which they were added. */
export async function everyTodo(owner: Owner, where?: SQL): Promise<Todo[]> {
  const found = await selectTodos(owner, where, Number.MAX_SAFE_INTEGER);
  return found.map(({ todo }) => todo).sort((a, b) => a.id - b.id);
}

import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { db } from '@/db/client';
import { changes } from '@/db/schema/changes';
import { todos } from '@/db/schema/todos';
import type { Change } from '../changes/change';
import { settleChange } from '../changes/settle';
import { AppError } from '../errors';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import { getTodos } from '../todos/list';
import type { Todo } from '../todos/schema';
import { changeTodos } from '../todos/write';

/** MCP has no turns, and a client could name itself anew for each call. So all of an owner's clients share one. */
const PROPOSAL = { turn: 'mcp', windowMinutes: LIMITS.mcpWindowMinutes };

export const propose = (owner: Owner, write: () => Promise<unknown>) => changeTodos(owner, write, PROPOSAL);

/** All of `ids` or none: a wrong id means that the client's picture of the list is wrong. */
export const proposeFor = (owner: Owner, ids: number[], write: (chosen?: SQL) => Promise<unknown>) =>
  propose(owner, async () => {
    const found = new Set((await getTodos(owner, ids)).map(({ id }) => id));
    const missing = ids.filter((id) => !found.has(id));
    if (missing.length > 0) throw new AppError('todos_not_found', { ids: missing.join(', ') });
    await write(and(eq(todos.owner, owner.id), inArray(todos.id, ids)));
  });

/** Undoing the user's own import would be a way to delete any number of to-dos unasked. */
export async function undoOwn(owner: Owner, id: string): Promise<Change<Todo>> {
  const [change] = await db
    .select({ turn: changes.turn })
    .from(changes)
    .where(and(eq(changes.owner, owner.id), eq(changes.id, id)));
  if (change && change.turn !== PROPOSAL.turn) throw new AppError('change_not_by_mcp');
  return (await settleChange(owner, id, 'undo')) as Change<Todo>;
}

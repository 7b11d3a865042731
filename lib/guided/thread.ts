/** What the last reply did and showed, for a message that goes on from it. */
import { lastCall } from '../quick/asked';
import { lastShown } from '../quick/receipts';
import type { Outcome } from '../sql/outcome';
import { getTodos } from '../todos/list';
import type { Todo } from '../todos/schema';
import type { Guide } from './guide';
import type { Intent, Thread } from './requests';

function intentOf(output: Outcome<Todo>): Intent | undefined {
  if (output.status === 'read') return 'show';
  const rows = 'change' in output ? output.change.rows : [];
  const { before, after } = rows.find((row) => row.before) ?? rows[0] ?? {};
  if (!before || !after) return before ? 'delete' : after ? 'add' : undefined;
  if (after.done !== before.done) return after.done ? 'done' : 'reopen';
  if (after.priority !== before.priority) return 'priority';
  return after.dueDate !== before.dueDate || after.dueTime !== before.dueTime ? 'move' : undefined;
}

export async function threadOf(guide: Guide): Promise<Thread> {
  const [call, ids] = await Promise.all([lastCall(guide), lastShown(guide)]);
  const shown = await getTodos(guide.owner, ids);
  if (call?.type === 'tool-weather') return { shown, last: 'weather' };
  if (call?.type === 'tool-travel') return { shown, last: 'trip' };
  if (call?.type !== 'tool-todo' || !call.output) return { shown };
  const { request } = call.input as { request: string };
  return request === 'undo' ? { shown } : { shown, last: intentOf(call.output as Outcome<Todo>), request };
}

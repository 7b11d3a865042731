/** The guided turn's own words. What it says of a write comes from the receipt, so it cannot be false. */
import { guidedReplies } from '@/messages/guided';
import { nowIn } from '../dates/now';
import { localeOf, wordDue } from '../dates/wording';
import type { Call, Context } from '../quick/answer';
import type { Todo } from '../todos/schema';
import { text as asMarkdown } from '../transfer/export/markdown';
import { type MessageValues, translate } from '../translate';

export const line = (
  { language }: Context,
  key: keyof typeof guidedReplies,
  values?: MessageValues,
): string => translate(guidedReplies[key], language, values);

export const quoted = (words: string): string => `“${asMarkdown(words)}”`;

export const dueOf = (
  todo: Pick<Todo, 'dueDate' | 'dueTime' | 'timeZone'>,
  { owner, language }: Context,
): string =>
  wordDue(todo, {
    now: nowIn(owner.timeZone).epochMilliseconds,
    timeZone: owner.timeZone,
    locale: localeOf({ ...owner, language }),
  });

function whatHappened(before: Todo | null, after: Todo | null): string {
  if (!before || !after) return before ? 'deleted' : 'added';
  if (before.done !== after.done) return after.done ? 'done' : 'reopened';
  if (before.dueDate === after.dueDate && before.dueTime === after.dueTime) return 'changed';
  return after.dueDate ? 'moved' : 'undated';
}

export function closing(
  { tool, output }: Extract<Call, { tool: 'todo' | 'memory' }>,
  context: Context,
): string {
  if (output.status === 'failed') return line(context, 'failed', { error: asMarkdown(output.error) });
  if (output.status !== 'applied')
    return line(context, output.status === 'pending' ? 'pending' : 'unchanged');
  // Ticking off a repeat also adds its next one, which is not what was asked for.
  const rows = output.change.rows as { before: Todo | null; after: Todo | null }[];
  const { before = null, after = null } = rows.find((row) => row.before) ?? rows[0] ?? {};
  if (tool === 'memory') return line(context, after ? 'remembered' : 'forgotten');
  const count = output.change.rowCount - (before ? rows.filter((row) => !row.before).length : 0);
  const due = count === 1 && after ? dueOf(after, context) : '';
  const title = quoted((after ?? before)?.title ?? '');
  return line(context, count === 1 ? 'savedOne' : 'savedMany', {
    what: whatHappened(before, after),
    count,
    title,
    due: due || 'none',
  });
}

/** What the session has shown so far gives "it" and "undo" their meaning. */
import { isToolUIPart } from 'ai';
import type { Change } from '../changes/change';
import { listChanges } from '../changes/receipts';
import { settleChange } from '../changes/settle';
import type { Fact } from '../memory/fact';
import type { Outcome } from '../sql/outcome';
import { toOutcome } from '../sql/write';
import type { Todo } from '../todos/schema';
import { type Answer, type Context, word } from './answer';

const UNDO = { crud: 'u', request: 'undo' } as const;

/** Newest first. */
async function cardsOf({ earlier }: Context) {
  return (await earlier())
    .flatMap(({ parts }) => parts.filter(isToolUIPart))
    .filter(({ type, state }) => ['tool-todo', 'tool-memory'].includes(type) && state === 'output-available')
    .map(({ type, input, output }) => ({
      isTodo: type === 'tool-todo',
      isUndo: (input as typeof UNDO).request === UNDO.request,
      output: output as Outcome<Todo>,
    }))
    .reverse();
}

/** The to-dos on the last card that showed any. */
export async function lastShown(context: Context): Promise<number[]> {
  for (const { isTodo, output } of await cardsOf(context)) {
    if (!isTodo) continue;
    if (output.status === 'read' && output.items?.length) return output.items.map(({ id }) => id);
    if ('change' in output)
      return output.change.rows.flatMap(({ before, after }) => (after ?? before)?.id ?? []);
  }
  return [];
}

/** It goes by the earlier messages and not by what is still applied, so running it again undoes nothing more. */
async function lastChange(context: Context): Promise<Change | undefined> {
  const receipts = (await cardsOf(context)).flatMap(({ isUndo, output }) =>
    'change' in output ? { isUndo, change: output.change } : [],
  );
  if (receipts.length === 0) return (await listChanges(context.owner.id, { limit: 1 })).items[0];
  const undone = new Set(receipts.flatMap(({ isUndo, change }) => (isUndo ? change.id : [])));
  return receipts.find(({ change }) => !undone.has(change.id))?.change;
}

export async function undo(context: Context): Promise<Answer> {
  const last = await lastChange(context);
  if (!last) return { sure: true, text: word(context, 'nothingToUndo') };
  const held = last.status === 'pending' || last.status === 'declined';
  const change = await settleChange(context.owner, last.id, held ? 'decline' : 'undo');
  return {
    sure: true,
    call:
      change.relation === 'facts'
        ? { tool: 'memory', input: UNDO, output: toOutcome('', change as Change<Fact>) }
        : { tool: 'todo', input: UNDO, output: toOutcome('', change as Change<Todo>) },
    text: word(context, 'undone'),
  };
}

/** A request, and the to-dos that it might be about. */
import { not, sql } from 'drizzle-orm';
import { todos } from '@/db/schema/todos';
import { candidates } from '../todos/candidates';
import { selectTodos } from '../todos/list';
import type { Todo } from '../todos/schema';
import type { Guide } from './guide';
import { type Match, rank } from './likeness';
import { type Label, LABELS } from './prompts/intent';

const COMPARED = { open: 300, done: 30 };

/** The model only says `change`. Which change, code reads from the words. */
export type Change = 'reopen' | 'note' | 'tag' | 'move' | 'priority' | 'rename';
export type Intent = Exclude<Label, 'change'> | Change | 'undo';

export const labelOf = (intent: Intent): Label => LABELS.find((label) => label === intent) ?? 'change';

export const isEdit = (intent?: Intent): boolean =>
  intent !== undefined && intent !== 'undo' && ['done', 'change', 'delete'].includes(labelOf(intent));

export interface Thread {
  /** The to-dos on the last card that showed any. */
  shown: Todo[];
  /** What the last reply did, and the words that asked for it. */
  last?: Intent;
  request?: string;
}

export interface Part {
  text: string;
  /** The user's to-dos, the likeliest to be meant first. */
  matches: Match<Todo>[];
  /** It only names a to-do, as "bread" does in "got milk and bread". */
  bare?: boolean;
}

export interface Request extends Part {
  intent: Intent;
  sure: boolean;
  /** Set by a button. */
  ids?: number[];
  /** The neighbouring words, which say what to do if these do not. */
  shared?: string;
}

/** Those due soonest, those done last, and any others that share words with the message. */
export async function todosAtHand({ owner, request }: Guide): Promise<Todo[]> {
  const [open, done, { items }] = await Promise.all([
    selectTodos(owner, not(todos.done), COMPARED.open),
    selectTodos(owner, sql`${todos.done}`, COMPARED.done, sql`-extract(epoch FROM ${todos.completedAt})`),
    candidates(owner, request, []),
  ]);
  const all = [...[...open, ...done].map(({ todo }) => todo), ...items];
  return [...new Map(all.map((todo) => [todo.id, todo])).values()];
}

export const matching = (text: string, known: Todo[], guide: Guide) =>
  rank(text, known, ({ title }) => title, guide);

import { and, eq, type SQL, sql } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { todos } from '@/db/schema/todos';
import { nowIn } from '../dates/now';
import { LIMITS } from '../limits';
import { selectTodos } from '../todos/list';
import type { Todo } from '../todos/schema';
import { type Answer, type Context, word } from './answer';
import type { CommandOf } from './command';
import { takeDays, without } from './dates';
import { matchTitles } from './match';
import { GRAMMARS } from './read';

function shown(found: Todo[], { request }: Context): Answer['call'] {
  const items = found.slice(0, LIMITS.rowsForModel);
  const rows = items.map(({ id, title }) => ({ id, title }));
  const more = found.length > items.length;
  return {
    tool: 'todo',
    input: { crud: 'r', request },
    output: { status: 'read', sql: '', rows, items, more },
  };
}

/** As in the panel, what is overdue is also for today. */
function dueWithin(date: string, days: number, timeZone: string): SQL | undefined {
  const start = Temporal.PlainDate.from(date).toZonedDateTime(timeZone);
  const fromToday = start.toPlainDate().equals(nowIn(timeZone).toPlainDate());
  return and(
    fromToday ? undefined : sql`${todos.dueAt} >= ${start.toInstant().toString()}`,
    sql`${todos.dueAt} < ${start.add({ days }).toInstant().toString()}`,
  );
}

export async function list(
  { text, evidence }: CommandOf<'list' | 'find'>,
  context: Context,
): Promise<Answer | undefined> {
  const { owner } = context;
  const grammar = GRAMMARS[context.language];
  const tag = grammar.tag.exec(text)?.groups?.tag;
  const [overdue, done] = [grammar.overdue.test(text), grammar.done.test(text)];
  const { date, days, rest } = takeDays(text.replace(grammar.tag, ' '), context);
  const understood = ![grammar.overdue, grammar.done, grammar.listWords].reduce(without, rest);
  if (!understood && evidence === 'hint') return undefined;

  const where = and(
    eq(todos.done, done),
    tag ? sql`EXISTS (SELECT FROM unnest(${todos.tags}) tag WHERE lower(tag) = lower(${tag}))` : undefined,
    overdue ? sql`${todos.dueAt} < ${nowIn(owner.timeZone).toInstant().toString()}` : undefined,
    date && !done ? dueWithin(date, days, owner.timeZone) : undefined,
  );
  const latestDone = done ? sql<number>`-extract(epoch FROM ${todos.completedAt})` : undefined;
  const found = (await selectTodos(owner, where, LIMITS.rowsForModel + 1, latestDone)).map(
    ({ todo }) => todo,
  );
  return {
    sure: understood && !(done && date),
    call: shown(found, context),
    text: word(context, done ? 'listedDone' : 'listed', { count: found.length }),
  };
}

export async function find(command: CommandOf<'find'>, context: Context): Promise<Answer | undefined> {
  // "Is anything due today on my list?" names no to-do.
  const everything = await list({ ...command, evidence: 'hint' }, context);
  if (everything) return everything;

  const { same, wider, near } = await matchTitles(context.owner, command.text);
  const found = [...same, ...wider];
  if (found.length > 0) return { sure: true, call: shown(found, context), text: word(context, 'onList') };
  return {
    sure: false,
    call: shown(near, context),
    text: word(context, 'notOnList', { count: near.length }),
  };
}

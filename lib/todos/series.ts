import { and, eq, gt, not } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { nowIn } from '../dates/now';
import { checkRepeat, occurrenceFrom } from '../dates/repeat';
import { isAppError } from '../errors';
import type { Owner } from '../settings/schema';
import type { Todo } from './schema';

type Series = Pick<Todo, 'repeat' | 'repeatStart' | 'dueDate'>;

/** Today, unless the to-do's time of day has gone by. */
function firstDayAhead(owner: Owner, { dueTime, timeZone }: Todo): Temporal.PlainDate {
  const now = nowIn(timeZone ?? owner.timeZone);
  const passed = dueTime !== null && now.toPlainTime().toString() >= dueTime;
  return now.toPlainDate().add({ days: passed ? 1 : 0 });
}

/** A new rule is checked, and counts from the due date; a to-do without one gets the rule's first day. */
export function seriesOf(owner: Owner, before: Todo | null, todo: Todo): Series {
  const { repeat, repeatStart, dueDate } = todo;
  if (!repeat) return { repeat: null, repeatStart: null, dueDate };
  if (repeat === before?.repeat && repeatStart && repeatStart === before.repeatStart)
    return { repeat, repeatStart, dueDate };

  const given = repeatStart === before?.repeatStart ? null : repeatStart;
  const start = given ?? dueDate ?? firstDayAhead(owner, todo).toString();
  const { rule, first } = checkRepeat(repeat, start);
  return { repeat: rule, repeatStart: given ?? dueDate ?? first, dueDate: dueDate ?? first };
}

/** Occurrences that were missed are passed over, so that they do not pile up. */
function nextDueDate(owner: Owner, todo: Todo, { repeat, repeatStart, dueDate }: Series): string | null {
  if (!repeat || !repeatStart) return null;
  const dayAfter = (day: string) => Temporal.PlainDate.from(day).add({ days: 1 }).toString();
  const today = nowIn(todo.timeZone ?? owner.timeZone)
    .toPlainDate()
    .toString();
  const ahead = todo.dueTime ? firstDayAhead(owner, todo).toString() : dayAfter(today);
  const from = [dayAfter(dueDate ?? today), dayAfter(repeatStart), ahead].reduce((a, b) => (a > b ? a : b));
  try {
    return occurrenceFrom(repeat, repeatStart, from);
  } catch (error) {
    // A series that has run dry must not stop its last to-do from being ticked.
    if (isAppError(error)) return null;
    throw error;
  }
}

export async function addNextOccurrence(owner: Owner, todo: Todo, series: Series): Promise<void> {
  const dueDate = nextDueDate(owner, todo, series);
  if (!dueDate) return;
  // Ticked, unticked and ticked again: the next one is there already.
  const later = and(
    eq(todos.owner, owner.id),
    not(todos.done),
    eq(todos.title, todo.title),
    eq(todos.repeat, series.repeat ?? ''),
    eq(todos.repeatStart, series.repeatStart ?? dueDate),
    todo.dueTime ? eq(todos.dueTime, todo.dueTime) : undefined,
    gt(todos.dueDate, series.dueDate ?? dueDate),
  );
  if ((await db.select({ id: todos.id }).from(todos).where(later).limit(1)).length > 0) return;

  const { title, notes, priority, tags, dueTime, timeZone, remindBefore } = todo;
  await db
    .insert(todos)
    .values({ ...series, title, notes, priority, tags, dueDate, dueTime, timeZone, remindBefore });
}

import ICAL from 'ical.js';
import { Temporal } from 'temporal-polyfill';
import { occurrenceFrom, standardRule } from '../../dates/repeat';
import { isAppError } from '../../errors';
import type { Todo } from '../../todos/schema';

/** UNTIL has to be of the same kind as the start: a date, a time with no zone, or else UTC. */
function endOf(day: string, time: string | null, zone: string | null): string {
  if (!time) return day;
  if (!zone) return `${day}T235959`;
  const end = Temporal.PlainDateTime.from(`${day}T235959`).toZonedDateTime(zone).toInstant();
  return end.toString().replace(/[-:]/g, '');
}

function countBefore(rule: string, start: string, day: string): number {
  const days = ICAL.Recur.fromString(rule).iterator(ICAL.Time.fromDateString(start));
  let count = 0;
  for (let next = days.next(); next && next.toString() < day; next = days.next()) count++;
  return count;
}

/** What is left of a to-do's series, as a rule that other calendars read as Errand does, and its first day. */
export function restOfSeries(todo: Todo, zone: string | null): { rule: string; first: string } | null {
  const { repeat, repeatStart, dueDate, dueTime } = todo;
  if (!repeat || !dueDate) return null;
  const start = repeatStart ?? dueDate;
  try {
    const first = occurrenceFrom(repeat, start, dueDate);
    if (!first) return null;
    const whole = standardRule(repeat, start);
    const passed = () => countBefore(whole, occurrenceFrom(repeat, start, start) ?? start, first);
    const rule = whole
      .replace(/(?<=COUNT=)\d+/, (count) => String(Math.max(1, Number(count) - passed())))
      .replace(/(?<=UNTIL=)(\d{8})\w*/, (_, day: string) => endOf(day, dueTime, zone));
    return { rule, first };
  } catch (error) {
    // One series that has run dry must not stop the whole export.
    if (isAppError(error)) return null;
    throw error;
  }
}

import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import { nowIn } from './now';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** "Fri 2027-01-08": a model that is given the weekday does not have to work it out. */
export function withWeekday(date: Temporal.PlainDate | string): string {
  const day = Temporal.PlainDate.from(date);
  return `${WEEKDAYS[day.dayOfWeek - 1]} ${day.toString()}`;
}

/** By day, because counting them is a part of the wait for a reply's first word. */
const calendars = new LRUCache<string, string>({
  max: 4,
  memoMethod(date) {
    const today = Temporal.PlainDate.from(date);
    const days = (from: number, count: number) =>
      Array.from({ length: count }, (_, index) => withWeekday(today.add({ days: from + index }))).join(', ');
    const untilSunday = 7 - today.dayOfWeek;
    return [
      `Tomorrow: ${days(1, 1)}.`,
      `Rest of this week: ${days(0, untilSunday + 1)}.`,
      `Next week: ${days(untilSunday + 1, 7)}.`,
    ].join('\n');
  },
});

/** The time and the days ahead, already counted, so that a model copies a date and does no arithmetic. */
export function calendarNote(timeZone: string): string {
  const now = nowIn(timeZone);
  const today = now.toPlainDate();
  const time = now.toPlainTime().toString({ smallestUnit: 'minute' });
  return `Now: ${withWeekday(today)} ${time} (${timeZone}). ${calendars.memo(today.toString())}`;
}

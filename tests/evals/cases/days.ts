import type { Temporal } from 'temporal-polyfill';

const WEEKDAYS = { mon: 1, tue: 2, wed: 3, thu: 4, fri: 5, sat: 6, sun: 7 };
type Weekday = keyof typeof WEEKDAYS;

/** Dates as people name them. Counted here and not by lib/dates, so that a fault there cannot mark itself right. */
export function daysFrom(today: Temporal.PlainDate) {
  const day = (days: number) => today.add({ days }).toString();
  const until = (weekday: Weekday) => WEEKDAYS[weekday] - today.dayOfWeek;
  return {
    day,
    /** "Friday", said on a Friday, is today or a week from today. */
    coming: (weekday: Weekday) => (until(weekday) === 0 ? [0, 7] : [(until(weekday) + 7) % 7]).map(day),
    /** On a Sunday, people disagree about whether the new week has begun. */
    nextWeek: (weekday: Weekday) =>
      (today.dayOfWeek === 7 ? [7, 14] : [7]).map((n) => day(until(weekday) + n)),
    nextMonth: (date: number) => today.add({ months: 1 }).with({ day: date }).toString(),
    endOfMonth: today.with({ day: today.daysInMonth }).toString(),
  };
}

export type Days = ReturnType<typeof daysFrom>;

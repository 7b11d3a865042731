import { Temporal } from 'temporal-polyfill';

type Day = Temporal.PlainDate;

export const mondayOf = (day: Day) => day.subtract({ days: day.dayOfWeek - 1 });
export const lastOfMonth = (day: Day) => day.with({ day: day.daysInMonth });
export const isBefore = (a: Day, b: Day) => Temporal.PlainDate.compare(a, b) < 0;

/** The first such weekday that is not before `day`. */
export const weekdayFrom = (day: Day, weekday: number) =>
  day.add({ days: (weekday - day.dayOfWeek + 7) % 7 });

/** In the month of `day`; -1 is the last. */
export const nthWeekday = (day: Day, nth: number, weekday: number) =>
  weekdayFrom(day.with({ day: nth < 0 ? day.daysInMonth - 6 : nth * 7 - 6 }), weekday);

/** Nothing for a day that the calendar lacks, such as 30 February. */
export function realDay(year: number, month: number, day: number): Day | undefined {
  if (day < 1 || month < 1 || month > 12) return undefined;
  const date = Temporal.PlainDate.from({ year, month, day });
  return date.day === day ? date : undefined;
}

/** Tries this month or year and then the following ones, for the first day that has not passed. */
export function firstAhead(today: Day, unit: 'months' | 'years', dayIn: (period: Day) => Day | undefined) {
  // "Friday the 31st" can be 20 months away.
  for (let step = 0; step <= 20; step++) {
    const day = dayIn(today.add({ [unit]: step }));
    if (day && !isBefore(day, today)) return day;
  }
  return undefined;
}

/** A time of day is a number of minutes from midnight. It runs below 0 or past 1440 for other days. */
import { Temporal } from 'temporal-polyfill';
import type { Call } from '../trip';

export const DAY = 24 * 60;

export interface Span {
  start: number;
  end: number;
}

export const toMinutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

export const toTime = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

export const roundUp = (minutes: number) => Math.ceil(minutes / 5) * 5;

export const addDays = (date: string, days: number) => Temporal.PlainDate.from(date).add({ days }).toString();

/** Monday is 0. */
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

/** When a call happens on the clock of `timeZone`, counted from the midnight that begins `date`. */
export function minutesInto(date: string, timeZone: string, call: Omit<Call, 'name'>): number {
  const stated = `${call.date}T${call.time}`;
  const local =
    call.timeZone === timeZone
      ? stated
      : Temporal.PlainDateTime.from(stated).toZonedDateTime(call.timeZone).withTimeZone(timeZone).toString();
  return (Date.parse(`${local.slice(0, 16)}Z`) - Date.parse(date)) / 60_000;
}

/** What the sources of journeys and hotels share. */
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { webAddress } from '../../http/web-address';
import type { Call, TripPlace } from '../trip';

/** One direction of a trip. */
export interface Way {
  from: TripPlace;
  to: TripPlace;
  date: string;
}

export const link = z.string().transform(webAddress).catch(null);

export const currencyCode = z
  .string()
  .regex(/^[A-Z]{3}$/)
  .nullable()
  .catch(null);

/** One odd entry costs only itself, but a list with nothing readable means that the format has changed. */
export function readableList<T>(entry: z.ZodType<T>) {
  return z
    .array(entry.nullable().catch(null))
    .refine((list) => list.length === 0 || list.some((item) => item !== null))
    .transform((list) => list.filter((item) => item !== null));
}

export function toCall(name: string, at: Temporal.ZonedDateTime): Call {
  return {
    name,
    date: at.toPlainDate().toString(),
    time: at.toPlainTime().toString({ smallestUnit: 'minute' }),
    timeZone: at.timeZoneId,
  };
}

export const onClock = (dateTime: string, timeZone: string) =>
  Temporal.PlainDateTime.from(dateTime).toZonedDateTime(timeZone);

export const minutesBetween = (start: Temporal.ZonedDateTime, end: Temporal.ZonedDateTime) =>
  Math.round((end.epochMilliseconds - start.epochMilliseconds) / 60_000);

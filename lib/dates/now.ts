import { Temporal } from 'temporal-polyfill';
import { clock } from '../clock';

export function nowIn(timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(clock.now().getTime()).toZonedDateTimeISO(timeZone);
}

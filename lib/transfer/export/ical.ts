/** iCalendar as plain data (jCal, RFC 7265), which ical.js escapes and folds. */
import ICAL from 'ical.js';
import { plain } from '../../travel/export/calendar';

export type Property = [name: string, parameters: Record<string, string>, type: string, ...values: unknown[]];
export type Component = [name: string, properties: Property[], children: Component[]];

/** Never for what a user typed: that is `text`. */
export const line = (content: string) => ICAL.parse.property(content) as Property;

export const text = (name: string, ...values: string[]): Property => [name, {}, 'text', ...values.map(plain)];

export const instant = (name: string, iso: string): Property => [
  name,
  {},
  'date-time',
  `${iso.slice(0, 19)}Z`,
];

/** A whole day without a time, and the reader's own clock without a zone. */
export function wallClock(name: string, date: string, time: string | null, zone: string | null): Property {
  if (!time) return [name, {}, 'date', date];
  return [name, zone ? { tzid: zone } : {}, 'date-time', `${date}T${time}:00`];
}

import { Temporal } from 'temporal-polyfill';
import { nowIn } from '../../dates/now';
import { checkRepeat, occurrenceFrom } from '../../dates/repeat';
import { readWhen } from '../../dates/when';
import { isAppError } from '../../errors';
import type { Owner } from '../../settings/schema';
import type { DateOrder } from '../import-report';
import { remembering } from './entry';
import { type Moment, readSpelled } from './spelled-date';
import { findZone } from './zones';

export type Reader = Pick<Owner, 'timeZone' | 'locale' | 'language' | 'allDayReminderTime'>;
export type Calendar = ReturnType<typeof calendarFor>;

export function inZone({ date, time, offset }: Moment, zone: string): Moment {
  if (!offset) return { date, time };
  const wall = Temporal.Instant.from(`${date}T${time}${offset}`)
    .toZonedDateTimeISO(zone)
    .toPlainDateTime()
    .toString();
  return { date: wall.slice(0, 10), time: wall.slice(11) };
}

export const millisecondsOf = ({ date, time = '00:00', offset }: Moment, zone: string): number =>
  offset
    ? Date.parse(`${date}T${time}${offset}`)
    : Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(zone).epochMilliseconds;

/** Reads one file's dates, zones and repeats, and each spelling only once. */
export function calendarFor({ timeZone, locale, allDayReminderTime }: Reader, order: DateOrder) {
  const now = nowIn(timeZone).toPlainDateTime();
  const today = now.toPlainDate().toString();

  /** Half of a phrase is no answer: "every 3 hours" and "demain 9:00" must not pass as something else. */
  const inWords = remembering((text): (Moment & { timeZone?: string; repeat?: string }) | undefined => {
    if (text.length > 200) return undefined;
    const { date, time, spans, ...rest } = readWhen(text, { now, locale, timeZone });
    const unread = text.split('').filter((_, at) => !spans.some(({ start, end }) => at >= start && at < end));
    if (!date || /[\p{L}\p{N}]/u.test(unread.join(''))) return undefined;
    return { date, time: time && `${time}:00`, timeZone: rest.timeZone, repeat: rest.repeat };
  });

  const read = remembering((text): ReturnType<typeof inWords> => {
    const spelled = readSpelled(text, order, now.year);
    return spelled === undefined ? inWords(text) : (spelled ?? undefined);
  });

  const rules = new Map<string, string>();
  const series = remembering((key) => {
    const [start, from, spelled] = [key.slice(0, 10), key.slice(10, 20), key.slice(20)];
    try {
      const { rule } = checkRepeat(spelled, start);
      rules.set(spelled, rule);
      return { rule, next: occurrenceFrom(rule, start, from) };
    } catch (error) {
      if (isAppError(error)) return undefined;
      throw error;
    }
  });
  const spellingOf = (text: string) => (/FREQ=/i.test(text) ? text : (inWords(text)?.repeat ?? text));

  return {
    timeZone,
    allDayReminderTime,
    today,
    read,
    zone: remembering(findZone),
    /** The rule in its standard spelling, if it can be used. */
    rule: (text: string, start: string) =>
      rules.get(spellingOf(text)) ?? series(`${start}${start}${spellingOf(text)}`)?.rule,
    nextDay: (rule: string, start: string) =>
      series(`${start}${start > today ? start : today}${rule}`)?.next ?? null,
  };
}

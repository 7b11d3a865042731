/** Turns what was said into one day and time. */
import type { Temporal } from 'temporal-polyfill';
import { isAppError } from '../../errors';
import { dayLater, occurrenceFrom } from '../repeat';
import type { When } from '../when';
import { mondayOf, weekdayFrom } from './calendar';
import type { Meaning, Reading } from './rule';

interface Said extends Meaning {
  /** A repeat's last day. */
  until?: Meaning;
  /** The hour that the rest of the sentence suggests: "dinner at 7". */
  hint?: number;
}

const DAY = 24 * 60;

function dayOf({ date, weekday, days, counted, shift }: Meaning, today: Temporal.PlainDate) {
  if (date && weekday && shift?.months) return weekdayFrom(date.add(shift), weekday);
  let day = date;
  if (weekday && date && counted) day = weekdayFrom(mondayOf(date), weekday);
  // Beside a written date, a weekday only repeats it.
  else if (weekday && (!date || days)) day = weekdayFrom(date ?? today, weekday);
  return shift && !shift.minutes ? day?.add(shift) : day;
}

/** Minutes from the day's start. They pass its end for "midnight" and "tonight at 1". */
function minutesOf({ clock, around, hint }: Said, elapsed: number): number | undefined {
  if (!clock) return around && around * 60;
  const { hour, minute, certain } = clock;
  const early = (hour % 12) * 60 + minute;
  const near = around ?? hint;
  if (around && around >= 20 && hour % 12 < 5 && (!certain || hour < 12)) return early + DAY;
  if (certain) return hour * 60 + minute;
  if (near) return near < 12 && hour !== 12 ? early : early + DAY / 2;
  // Few errands are run before 7 in the morning or after 10 at night.
  return hour % 12 < 7 || (hour < 10 && early < elapsed && elapsed < early + DAY / 2)
    ? early + DAY / 2
    : early;
}

/** "Every other Tuesday" begins on the nearest Tuesday, whichever week that is in. */
function firstDay(repeat: string, from: string): string | undefined {
  try {
    const first = occurrenceFrom(repeat.replace(/;INTERVAL=\d+/, ''), from, from);
    return (first && occurrenceFrom(repeat, first, first)) ?? undefined;
  } catch (error) {
    if (isAppError(error)) return undefined;
    throw error;
  }
}

function withEnd({ repeat, lasting, until }: Said, from: Temporal.PlainDate): string | undefined {
  const last = until ? dayOf(until, from) : lasting && from.add(lasting).subtract({ days: 1 });
  return repeat && last ? `${repeat};UNTIL=${last.toString().replaceAll('-', '')}` : repeat;
}

/** Nothing comes of a repeat that never comes round. */
export function settle(said: Said, reading: Reading): Omit<When, 'spans'> | undefined {
  const { timeZone } = said;
  const now = reading.now.toZonedDateTime(reading.timeZone).withTimeZone(timeZone ?? reading.timeZone);
  const today = now.toPlainDate();
  const named = dayOf(said, today);
  const elapsed = (named ?? today).equals(today) ? now.hour * 60 + now.minute : 0;

  let minutes = minutesOf(said, said.repeat ? 0 : elapsed);
  const pattern = said.repeat && (minutes ?? 0) >= DAY ? dayLater(said.repeat) : said.repeat;
  if (minutes !== undefined) minutes = said.repeat ? minutes % DAY : minutes + (said.shift?.minutes ?? 0);
  let day = named ?? today;
  if (minutes !== undefined && minutes < elapsed) {
    if (!said.date) day = day.add({ days: named ? 7 : 1 });
    // "Tonight", said at 21:00, is not overdue.
    else if (!said.clock) minutes = undefined;
  }

  const due = day.toPlainDateTime().add({ minutes: minutes ?? 0 });
  if (due.year < 1900 || due.year > 2199) return undefined;
  const from = due.toPlainDate().toString();
  const repeat = withEnd({ ...said, repeat: pattern }, due.toPlainDate());
  const date = repeat ? firstDay(repeat, from) : from;
  if (!date) return undefined;
  const time = minutes === undefined ? undefined : due.toPlainTime().toString({ smallestUnit: 'minute' });
  return {
    date,
    time,
    timeZone: time && timeZone,
    repeat,
    days: said.weekday || said.shift ? undefined : said.days,
  };
}

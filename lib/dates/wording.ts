// The browser imports this file, so it uses Intl alone. A wall time is `YYYY-MM-DDTHH:MM`, and sorts as text.

const DAY_MS = 86_400_000;

export interface Due {
  dueDate: string | null;
  dueTime: string | null;
  timeZone: string | null;
}

/** When and where the words are read. */
export interface Reader {
  now: number;
  timeZone: string;
  locale: string;
}

/** A British browser gets British dates, as long as the language is English. */
export const localeOf = ({ language, locale }: { language: string; locale: string }): string =>
  language === 'zh' ? 'zh-CN' : locale.startsWith('en') ? locale : 'en';

// Making a formatter costs far more than using one, and a list needs the same few for every row.
const formatters = new Map<string, Intl.DateTimeFormat>();

export function formatter(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const found = formatters.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formatters.set(key, found);
  return found;
}

function wallTime(instant: number, timeZone: string): string {
  // Swedish writes dates the ISO way.
  return formatter('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    .format(instant)
    .replace(' ', 'T');
}

/** As Postgres does, this takes the later instant when a clock change skips or repeats the wall time. */
function instantOf(wall: string, timeZone: string): number {
  const asUtc = Date.parse(`${wall}Z`);
  const byOffsetAt = (near: number) => asUtc - (Date.parse(`${wallTime(near, timeZone)}Z`) - near);
  const later = byOffsetAt(asUtc + DAY_MS);
  return wallTime(later, timeZone) === wall ? later : byOffsetAt(asUtc - DAY_MS);
}

/** When something is due on the clocks of `zone`. An all-day item is due as its day ends. */
export function dueIn(zone: string, { dueDate, dueTime, timeZone }: Due): string | null {
  if (!dueDate) return null;
  const wall = `${dueDate}T${dueTime ?? '23:59'}`;
  const here = timeZone && timeZone !== zone ? wallTime(instantOf(wall, timeZone), zone) : wall;
  return dueTime ? here : `${here}:59`;
}

export type Urgency = 'overdue' | 'today' | 'upcoming' | 'undated';

export function urgencyOf(due: Due, { now, timeZone }: Reader): Urgency {
  const at = dueIn(timeZone, due);
  if (!at) return 'undated';
  const wall = wallTime(now, timeZone);
  if (at < wall) return 'overdue';
  return at.slice(0, 10) === wall.slice(0, 10) ? 'today' : 'upcoming';
}

/** "Mon, Mar 1", with the year unless it is that of `today`. */
export function calendarDay(date: string, today: string, locale: string): string {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  return formatter(locale, {
    timeZone: 'UTC',
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    year,
  }).format(Date.parse(date));
}

function spokenDay(date: string, today: string, locale: string): string {
  const days = (Date.parse(date) - Date.parse(today)) / DAY_MS;
  if (days < -1 || days > 6) return calendarDay(date, today, locale);
  if (days > 1) return formatter(locale, { timeZone: 'UTC', weekday: 'long' }).format(Date.parse(date));
  const word = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(days, 'day');
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function zoneName(timeZone: string, date: string, locale: string): string | undefined {
  const parts = formatter(locale, { timeZone, timeZoneName: 'shortGeneric' }).formatToParts(Date.parse(date));
  return parts.find(({ type }) => type === 'timeZoneName')?.value;
}

/** "6:30 PM", "18:30 日本时间". */
export function wordClock({ dueDate, dueTime, timeZone }: Due, locale: string): string {
  if (!dueDate) return '';
  return [
    dueTime &&
      formatter(locale, { timeZone: 'UTC', timeStyle: 'short' }).format(Date.parse(`${dueDate}T${dueTime}Z`)),
    timeZone && zoneName(timeZone, dueDate, locale),
  ]
    .filter(Boolean)
    .join(' ');
}

/** "Tomorrow", "星期五", "Mon, Mar 1". */
export function wordDay({ dueDate, timeZone }: Due, reader: Reader): string {
  if (!dueDate) return '';
  const { now, locale } = reader;
  const today = wallTime(now, reader.timeZone).slice(0, 10);
  // While it is another day over there, "tomorrow" could mean either.
  const sameDay = !timeZone || wallTime(now, timeZone).startsWith(today);
  return (sameDay ? spokenDay : calendarDay)(dueDate, today, locale);
}

/** "Tomorrow 9:00 AM", "明天 09:00", "Mon, Mar 1 6:30 PM Japan Time". Empty without a date. */
export function wordDue(due: Due, reader: Reader): string {
  return `${wordDay(due, reader)} ${wordClock(due, reader.locale)}`.trim();
}

/** The day on which something happened. It is never "Tomorrow", though the server's clock may run ahead. */
export function wordPastDay(instant: string, { now, timeZone, locale }: Reader): string {
  const dayAt = (moment: number) => wallTime(moment, timeZone).slice(0, 10);
  return spokenDay(dayAt(Math.min(Date.parse(instant), now)), dayAt(now), locale);
}

export function wordInstant(instant: string, reader: Reader): string {
  const wall = wallTime(Date.parse(instant), reader.timeZone);
  return wordDue({ dueDate: wall.slice(0, 10), dueTime: wall.slice(11), timeZone: null }, reader);
}

/** In the largest unit that is exact: "2 days", "90 minutes". */
export function wordMinutes(minutes: number, locale: string): string {
  const units = [
    ['week', 10_080],
    ['day', 1440],
    ['hour', 60],
  ] as const;
  const [unit, size] = units.find(([, each]) => minutes % each === 0) ?? ['minute', 1];
  return new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(minutes / size);
}

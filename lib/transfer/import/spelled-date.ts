/** Dates and times as files spell them. Unlike those that people say, they are often in the past. */
import type { DateOrder } from '../import-report';

export interface Moment {
  /** YYYY-MM-DD. */
  date: string;
  /** HH:MM:SS, perhaps with a fraction. */
  time?: string;
  /** Z or ±HH:MM, which makes it an instant. */
  offset?: string;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?<month>${MONTHS.join('|')})[a-z]*\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4}|\d\d(?!:| ?[ap]m))(?!\d)`;
const EITHER_ORDER = /^(?<first>\d\d?)[-/.] ?(?<second>\d\d?)(?:[-/.] ?(?<year>\d{4}|\d\d))?(?![\d:/.-])/;
const DAYS = [
  /^(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)(?!\d) ?[日号]?/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  new RegExp(`^${DAY}[-/. ]*(?:of )?${MONTH}[-/, ]*${YEAR}`, 'i'),
  new RegExp(`^${MONTH}[-/ ]*${DAY}[-/, ]+${YEAR}`, 'i'),
  new RegExp(String.raw`^(?<year>\d{4})[-/ ]${MONTH}[-/ ]${DAY}`, 'i'),
  EITHER_ORDER,
];
const WEEKDAY =
  /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? (?=.*\d{4})|(?<=\d{4}.*)\(?(星期|周)[一二三四五六日天]\)?/i;
const TIME =
  /^(上午|早上|下午|晚上)? ?(\d\d?)(?:[:.时点]?(\d\d)分?(?::?(\d\d)(\.\d+)?秒?)?|[时点]|(?= ?[ap]))(?: ?([ap])\.?m\.?)? ?(Z|(?:UTC|GMT)(?![+-])|(?:UTC|GMT)?[+-]\d\d(?::?\d\d)?)?$/i;
const DAY_MS = 86_400_000;

const pad = (value: number | string) => String(value).padStart(2, '0');
const tidy = (text: string) =>
  text.slice(0, 100).normalize('NFKC').replace(/\s+/g, ' ').replace(WEEKDAY, '').trim();

/** Excel counts days from the end of 1899, and the time of day is the fraction. */
const fromSerial = (days: number) =>
  new Date(Date.UTC(1899, 11, 30) + Math.round((days * DAY_MS) / 60_000) * 60_000).toISOString();

export function readTime(spelled: string): Omit<Moment, 'date'> | undefined {
  if (/^0[.,]\d+$/.test(spelled))
    return { time: fromSerial(Number(spelled.replace(',', '.'))).slice(11, 19) };
  const [, chinese, hours, minutes = '00', seconds = '00', fraction = '', english, zone] =
    TIME.exec(tidy(spelled)) ?? [];
  const half = chinese ?? english;
  const hour =
    half && Number(hours) <= 12 ? (Number(hours) % 12) + (/[p下晚]/i.test(half) ? 12 : 0) : Number(hours);
  if (!(hour < 24) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const [, sign, offsetHours = '', offsetMinutes = '00'] = /([+-])(\d\d):?(\d\d)?/.exec(zone ?? '') ?? [];
  if (Number(offsetHours) > 14 || Number(offsetMinutes) > 59) return undefined;
  return {
    time: `${pad(hour)}:${minutes}:${seconds}${fraction.slice(0, 4)}`,
    offset: sign ? `${sign}${offsetHours}:${offsetMinutes}` : zone && 'Z',
  };
}

/** What a date in digits shows of its order: 25/12 tells, 03/04 could be either, and 05/05 does not matter. */
export function orderOf(spelled: string): DateOrder | 'either' | undefined {
  const { first, second } = EITHER_ORDER.exec(tidy(spelled))?.groups ?? {};
  const [a, b] = [Number(first), Number(second)];
  if (!a || !b || a === b || Math.min(a, b) > 12 || Math.max(a, b) > 31) return undefined;
  if (a > 12) return 'dmy';
  return b > 12 ? 'mdy' : 'either';
}

/** Null for a date that does not exist, and undefined for text that is not spelled as one. */
export function readSpelled(spelled: string, order: DateOrder, thisYear: number): Moment | null | undefined {
  let text = tidy(spelled);
  if (/^[2-9]\d{4}([.,]\d+)?$/.test(text))
    text = fromSerial(Number(text.replace(',', '.')))
      .slice(0, 16)
      .replace('T00:00', '');
  const match = DAYS.find((pattern) => pattern.test(text))?.exec(text);
  if (!match?.groups) return undefined;

  const { first, second, year = `${thisYear}` } = match.groups;
  const shown = first && orderOf(text);
  const dayFirst = (shown === 'either' ? order : shown) === 'dmy';
  const { day = dayFirst ? first : second, month = dayFirst ? second : first } = match.groups;
  const fullYear = year.length === 4 ? year : `${year < '70' ? 20 : 19}${year}`;
  const date = `${fullYear}-${pad(Number(month) || MONTHS.indexOf(`${month}`.toLowerCase()) + 1)}-${pad(`${day}`)}`;
  if (date < '1900' || date >= '2200' || !new Date(date).toJSON()?.startsWith(date)) return null;

  const rest = text.slice(match[0].length).replace(/^(T|[, ]*(at |@ ?)?)/i, '');
  if (!rest) return { date };
  const time = readTime(rest);
  return time && { date, ...time };
}

/** Cuts opening hours into days, spans of time and marks. */
import { DAY, type Span } from './time';

/** `D` is days, `T` a span of time, `X` says "closed". */
export interface Word {
  kind: 'D' | 'T' | 'X' | ',' | ';';
  days?: number[];
  span?: Span;
}

export const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

const DAY_NAMES = [
  'mondays?|mon|mo|m|周一',
  'tuesdays?|tues?|tu|周二',
  'wednesdays?|wed|we|w|周三',
  'thursdays?|thurs?|thu|th|周四',
  'fridays?|fri|fr|f|周五',
  'saturdays?|sat|sa|周六',
  'sundays?|sun|su|周日|周天',
];
const DAY_NAME = `(${DAY_NAMES.join('|')})(?![a-z])`;
export const TIME = String.raw`(\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m)?)`;

const tidy = (text: string) =>
  text
    .replace(/[–—−~至到]|\bto\b/g, '-')
    .replace(/\b(?:12 ?)?noon\b/g, '12pm')
    .replace(/\b(?:12 ?)?midnight\b/g, '12am')
    .replace(/([ap])\.m\.?/g, '$1m')
    .replace(/每?(?:星期|礼拜|周|週)/g, '周')
    .replace(/[()、&]|\band\b/g, ',')
    .replace(/\s+/g, ' ');

/** Null for a bare number, which could be morning or evening. */
export function readTime(text: string): number | null {
  const [, hours, minutes, half] = /^(\d+)(?:[:.](\d\d))? ?([ap]m)?$/.exec(text) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (!(minutes || half) || minute > 59 || hour > (half ? 12 : 30)) return null;
  return (half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour) * 60 + minute;
}

function readSpan(from = '', to = ''): Word | null {
  const [start, end] = [readTime(from), readTime(to)];
  if (start === null || end === null || start >= DAY || from.endsWith('m') !== to.endsWith('m')) return null;
  if (end > start) return { kind: 'T', span: { start, end } };
  // "9:00-5:00" more likely ends in the afternoon than before dawn.
  const overnight = to.endsWith('m') || to.startsWith('0') || start >= 13 * 60;
  return overnight ? { kind: 'T', span: { start, end: end + DAY } } : null;
}

function readDays(from = '', to = from): Word {
  const numberOf = (name: string) => DAY_NAMES.findIndex((names) => new RegExp(`^(${names})$`).test(name));
  const first = numberOf(from);
  const count = ((numberOf(to) - first + 7) % 7) + 1;
  return { kind: 'D', days: EVERY_DAY.slice(0, count).map((offset) => (first + offset) % 7) };
}

const READERS = (
  [
    ['24/7|24 ?(?:hours|hrs?|h)|24小时|全天', () => ({ kind: 'T', span: { start: 0, end: DAY } })],
    [`${TIME} ?- ?${TIME}`, (match) => readSpan(match[1], match[2])],
    ['daily|every ?day|每天|每日', () => ({ kind: 'D', days: EVERY_DAY })],
    ['weekdays', () => readDays('mo', 'fr')],
    ['weekends|周末', () => readDays('sa', 'su')],
    [`${DAY_NAME}(?: ?- ?${DAY_NAME})?`, (match) => readDays(match[1], match[2])],
    ['off|(?:closed|not open)(?: on)?|闭馆|闭园|休馆|休息|不开放', () => ({ kind: 'X' })],
    [',', () => ({ kind: ',' })],
    ['[;.。]', () => ({ kind: ';' })],
  ] satisfies [string, (match: RegExpExecArray) => Word | null][]
).map(([pattern, read]) => ({ pattern: new RegExp(`^(?:${pattern})`), read }));

const FILLER = /^(?:[ :]|open\b|开放|营业)+/;

/** Null as soon as anything is not understood: a month or a remark may change what the rest means. */
export function readWords(text: string): Word[] | null {
  const words: Word[] = [];
  let rest = tidy(text);
  while ((rest = rest.replace(FILLER, ''))) {
    const reader = READERS.find(({ pattern }) => pattern.test(rest));
    const match = reader?.pattern.exec(rest);
    const word = match && reader?.read(match);
    if (!word) return null;
    words.push(word);
    rest = rest.slice(match[0].length);
  }
  return words;
}

/** Where a message moves a to-do to. Code reads this, and no model. */
import { numberOf, simplify } from '../dates/chinese/characters';
import type { Context } from '../quick/answer';
import { takeWhen } from '../quick/dates';
import type { Todo } from '../todos/schema';
import type { Guide } from './guide';
import { literal } from './sql';
import { closedUp, hide, hiding, type Range, rangesOf, schedulesIn, undated } from './text';

export interface NewDate {
  /** The message without these words. */
  subject: string;
  /** What to SET, given one of the to-dos. Undefined if it has no date or time to shift. */
  set: (todo: Todo) => string | undefined;
}

const AMOUNTS: [RegExp, number][] = [
  [/^(?:half|a half|半)/, 0.5],
  [/quarter/, 0.25],
  [/couple|俩/, 2],
  [/^(?:an?\b|another|个)/, 1],
  [/^forty.five/, 45],
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, forty: 40, ninety: 90 }).map(
    ([word, amount]): [RegExp, number] => [new RegExp(word), amount],
  ),
  ...'one two three four five six seven eight nine ten'
    .split(' ')
    .map((word, index): [RegExp, number] => [new RegExp(word), index + 1]),
];

const DAY = 1440;
const MINUTES: [RegExp, number][] = [
  [/^min|分/, 1],
  [/刻/, 15],
  [/^h|小时|钟/, 60],
  [/day|天/, DAY],
  [/^w|周|星期|礼拜/, 7 * DAY],
  [/fortnight/, 14 * DAY],
];

/** "In two hours" and "两小时后" count from now, and are the date reader's. */
const FROM_NOW = { before: /\b(?:in|within) $|过$/i, after: /^(?: from (?:now|today)|[以之]?[后内])/i };

/** In a title these are mostly other words, so the reader of dates wants "on" before them. */
const SHORT_DAY = /\b(?:sat|sun|mon|wed)\b/i;

/** After a bare hour, the reader of dates takes these for what is counted. */
const ASIDES = /(?<!from )\b(?:now|instead|then|pls)\b/gi;

const lookUp = (table: [RegExp, number][], words: string) => table.find(([word]) => word.test(words))?.[1];

function amountOf(written: string): number {
  const [whole = '', half] = written.split(/( and a half|个半)/);
  return (lookUp(AMOUNTS, whole) ?? (Number(whole) || numberOf(whole))) + (half ? 0.5 : 0);
}

function shifted(minutes: number): NewDate['set'] {
  const sign = minutes < 0 ? '-' : '+';
  if (minutes % DAY === 0)
    return ({ dueDate }) => (dueDate ? `due_date = due_date ${sign} ${Math.abs(minutes) / DAY}` : undefined);
  return ({ dueTime }) =>
    dueTime ? `due_at = due_at ${sign} interval '${Math.round(Math.abs(minutes))} minutes'` : undefined;
}

function readShift(text: string, { cues: { move } }: Guide): (Range & Pick<NewDate, 'set'>) | undefined {
  const next = move.next.exec(text);
  const match = next ?? move.amount.exec(text);
  if (!match) return undefined;
  const range = { start: match.index, end: match.index + match[0].length };
  const { n = '', unit = '', more, week, again, back } = match.groups ?? {};
  if (next) return { ...range, set: shifted((week || again ? 7 : 1) * (back ? -DAY : DAY)) };

  const sign = move.earlier.test(text) ? -1 : move.later.test(text) ? 1 : 0;
  if (!sign || FROM_NOW.before.test(text.slice(0, range.start)) || FROM_NOW.after.test(text.slice(range.end)))
    return undefined;
  const amount = sign * (amountOf(n.toLowerCase()) + (more ? 0.5 : 0));
  const minutes = lookUp(MINUTES, unit.toLowerCase());
  if (minutes) return { ...range, set: shifted(amount * minutes) };
  const months = `due_date = due_date + interval '${amount} months'`;
  return { ...range, set: ({ dueDate }) => (dueDate && Number.isInteger(amount) ? months : undefined) };
}

/** "At 7", for a to-do at 18:00, is 19:00. Nobody means the small hours unless the to-do is near them already. */
function nearest(time: string, old: string): string {
  const [hour, was] = [parseInt(time) % 12, parseInt(old)];
  const isMorning =
    Math.abs(hour - was) <= Math.abs(hour + 12 - was) && (hour >= 7 || Math.abs(hour - was) <= 2);
  return String(isMorning ? hour : hour + 12).padStart(2, '0') + time.slice(2);
}

function readMoment(message: string, guide: Guide): NewDate | undefined {
  const { move } = guide.cues;
  const oClock = guide.language === 'zh' ? '$<n>点' : 'at $<n>';
  const kept = hiding(message, move.rejected).replace(ASIDES, (word) => ','.padEnd(word.length));
  const timed = move.hour.test(undated(kept, guide)) ? kept.replace(move.hour, oClock) : kept;
  const text = schedulesIn(timed, guide).length > 0 ? timed : timed.replace(SHORT_DAY, 'on $&');
  const hasDate = (from: number) => takeWhen(text.slice(from), guide).when.spans.length > 0;
  const from = rangesOf(text, move.toward).findLast(({ end }) => hasDate(end))?.end ?? 0;
  const words = hide(text, [{ start: 0, end: from }]);
  const { date, time, timeZone, repeat, spans } = takeWhen(words, guide).when;
  if (schedulesIn(words, guide).length !== 1) return undefined;

  // An hour that was not read would be left as it was, and nobody told.
  if (/\bat \d|\d[:点]/.test(hide(words, spans).slice(from || spans[0]?.start))) return undefined;

  const said = spans.map(({ start, end }) => text.slice(start, end)).join(' ');
  const before = takeWhen(text.slice(0, from), guide).when;
  const otherDay = before.spans.some(({ kind }) => kind === 'date') && before.date;
  const isRelative = move.amount.test(said);
  const namesDay = isRelative || spans.some(({ kind }) => kind !== 'time');
  const eitherHalf =
    !isRelative &&
    !move.half.test(said) &&
    !/1[3-9]|2[0-3]/.test(said.replace(/[:.点]\d\d|\d+(?:th|[号日])/g, ''));
  return {
    subject: hide(text, spans),
    set: ({ dueDate, dueTime }) =>
      // A day that is named before the new hour, and is not the to-do's own, may be meant as its new one.
      !namesDay && otherDay && otherDay !== dueDate
        ? undefined
        : Object.entries({
            due_date: namesDay || !dueDate ? date : undefined,
            due_time: time && dueTime && eitherHalf ? nearest(time, dueTime) : time,
            time_zone: timeZone,
            repeat,
          })
            .flatMap(([column, value]) => (value ? `${column} = ${literal(value)}` : []))
            .join(', '),
  };
}

/** "On Saturday, no wait, Sunday" as "on Sunday". */
export function withoutSecondThoughts(message: string, guide: Pick<Guide, 'cues'> & Context): string {
  for (const { start, end } of rangesOf(message, guide.cues.move.secondThought)) {
    const before = takeWhen(message.slice(0, start), guide).when.spans.find((span) => span.end === start);
    const follows = takeWhen(message.slice(end), guide).when.spans.some(
      (span) => span.start === 0 && span.kind === before?.kind,
    );
    if (before && follows) return message.slice(0, before.start) + message.slice(end);
  }
  return message;
}

export function readNewDate(message: string, guide: Guide): NewDate | undefined {
  const { move } = guide.cues;
  if (move.untimed.test(message))
    return { subject: hiding(message, move.untimed), set: () => 'due_time = NULL' };
  if (move.undated.test(message))
    return {
      subject: message.replace(/date|deadline|日期|期限|截止/gi, ' '),
      set: () => 'due_date = NULL, due_time = NULL',
    };
  const shift = readShift(guide.language === 'zh' ? simplify(message) : message, guide);
  if (!shift) return readMoment(message, guide);
  const subject = hide(message, [shift]);
  // "Back a day, to 3pm" is more than a shift.
  const rest = takeWhen(closedUp(subject.slice(shift.end)), guide).when;
  return rest.time ? undefined : { subject, set: shift.set };
}

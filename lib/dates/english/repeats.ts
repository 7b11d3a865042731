import { DAY_CODES } from '../repeat';
import { rule } from './rule';
import { partOfDay } from './times';
import { MONTH, NO_NOUN, NTH, nthOf, PART_OF_DAY, TH, WEEKDAY } from './words';

const EVERY = `(?:every|each) (?:(other|\\d{1,3}${TH}?) )?`;
const listOf = (item: string) => `${item}(?:(?:,? and |,? & |, ?|/| )${item})*`;
const WEEKDAYS = `(?:${WEEKDAY}(?: ?- ?| to | through )${WEEKDAY}|${listOf(`${WEEKDAY}s?`)}|(?:week|work|working|business) ?days?|weekends?)`;
const MONTH_DAYS = listOf(`(?:the )?(?:\\d\\d?${TH}|last day)`);
/** "the last Sunday", "the 1st and 3rd Monday", "the last working day", "the 1st and 15th". */
const IN_A_MONTH = `(?:(?:the )?${listOf(NTH)} (?:${WEEKDAY}|(?:week|work|working|business) ?day)|${MONTH_DAYS}(?: day)?|(?:the )?end)`;

const UNITS: Record<string, [frequency: string, times: number]> = {
  da: ['DAILY', 1],
  we: ['WEEKLY', 1],
  fo: ['WEEKLY', 2],
  bi: ['WEEKLY', 2],
  mo: ['MONTHLY', 1],
  qu: ['MONTHLY', 3],
  ye: ['YEARLY', 1],
  an: ['YEARLY', 1],
};

function byDay(words: string): string[] {
  if (words.includes('weekend')) return DAY_CODES.slice(5);
  if (/week|work|business/.test(words)) return DAY_CODES.slice(0, 5);
  const days = (words.match(new RegExp(`\\b${WEEKDAY}`, 'g')) ?? []).map((day) =>
    day.slice(0, 2).toUpperCase(),
  );
  if (!/-| to | through /.test(words)) return DAY_CODES.filter((code) => days.includes(code));
  const fromFirst = [...DAY_CODES, ...DAY_CODES].slice(DAY_CODES.indexOf(days[0] ?? ''));
  return fromFirst.slice(0, fromFirst.indexOf(days[1] ?? '') + 1);
}

function inAMonth(words: string): string {
  const numbers = (words.match(/\d+|last/g) ?? ['last']).map(nthOf);
  const days = byDay(words);
  if (days.length === 0) return `BYMONTHDAY=${numbers.join()}`;
  if (days.length > 1) return `BYDAY=${days.join()};BYSETPOS=${numbers.join()}`;
  return `BYDAY=${numbers.map((nth) => `${nth}${days.join()}`).join()}`;
}

function every(count: string | undefined, unit: string, by?: string) {
  const [frequency, times] = UNITS[unit.slice(0, 2)] ?? ['DAILY', 1];
  const interval = times * (count === 'other' ? 2 : parseInt(count || '1'));
  return {
    repeat: [`FREQ=${frequency}`, interval !== 1 && `INTERVAL=${interval}`, by].filter(Boolean).join(';'),
  };
}

const weekly = (count: string | undefined, unit: string, days: string) =>
  every(count, unit, `BYDAY=${byDay(days).join()}`);

export const REPEATS = [
  rule(`(?:every )?(${IN_A_MONTH}) (?:of |in )?${EVERY}months?`, ([days = '', count]) =>
    every(count, 'month', inAMonth(days)),
  ),
  rule(`(?:${EVERY}months?|monthly),? (?:on |at )?(${IN_A_MONTH})`, ([count, days = '']) =>
    every(count, 'month', inAMonth(days)),
  ),
  rule(`every (${IN_A_MONTH}) of (?:the )?month`, ([days = '']) => every('', 'month', inAMonth(days))),
  rule(`every ((?:1${TH}|last) ${WEEKDAY}|${MONTH_DAYS}(?! ${WEEKDAY})${NO_NOUN})`, ([days = '']) =>
    every('', 'month', inAMonth(days)),
  ),
  rule(
    `(?:${EVERY}(week|fortnight)s?|(weekly|biweekly|fortnightly)),? (?:on )?(${WEEKDAYS})`,
    ([count, unit, adverb = '', days = '']) => weekly(count, unit || adverb, days),
  ),
  rule(`${EVERY}(${WEEKDAYS})`, ([count, days = '']) => weekly(count, 'week', days)),
  rule(`${EVERY}(day|week|fortnight|month|quarter|year)s?|everyday${NO_NOUN}`, ([count, unit]) =>
    every(count, unit || 'day'),
  ),
  rule(`${EVERY}(${PART_OF_DAY})`, ([count, part = '']) => ({
    ...every(count, 'day'),
    around: partOfDay(part),
  })),
  rule(`every(?= ${MONTH} \\d| \\d\\d?${TH}? (?:of )?${MONTH}\\b)`, () => every('', 'year')),
  rule('once (?:a|per|every) (day|week|fortnight|month|quarter|year)', ([unit = '']) => every('', unit)),
  // Before a noun these only describe it: "daily report".
  rule(`(daily|(?:bi)?weekly|fortnightly|monthly|quarterly|yearly|annually)${NO_NOUN}`, ([adverb = '']) =>
    every('', adverb),
  ),
  rule(`(${listOf(`${WEEKDAY}(?<=day)s`)}|weekdays|weekends)`, ([days = '']) => ({
    ...weekly('', 'week', days),
    needs: 'preposition or neighbour',
  })),
];

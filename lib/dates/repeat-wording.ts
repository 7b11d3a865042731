// The browser imports this file, so it uses Intl alone.
import type { repeats } from '@/messages/repeats';
import { formatter } from './wording';

type Say = (key: keyof typeof repeats, values?: Record<string, string | number>) => string;

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
/** It began on a Monday, and had a 29 February. */
const YEAR = 2024;

const numbers = (list?: string) => [...new Set(list?.split(',').map(Number))];
/** From the start, then from the end: 1, 15, -2, -1. */
const inOrder = (a: number, b: number) => Math.sign(b) - Math.sign(a) || a - b;

function readRule(rule: string) {
  const parts: Partial<Record<string, string>> = Object.fromEntries(
    [...rule.toUpperCase().matchAll(/(\w+)=([^;]+)/g)].map(([, name = '', value]) => [name, value] as const),
  );
  const weekdays = [...new Set(parts.BYDAY?.split(','))]
    .map((code) => ({ nth: Number(code.slice(0, -2)), day: WEEKDAYS.indexOf(code.slice(-2)) }))
    .sort((a, b) => inOrder(a.nth, b.nth) || a.day - b.day);
  return {
    frequency: parts.FREQ ?? '',
    interval: Number(parts.INTERVAL ?? 1),
    weekdays,
    workdays: weekdays.map(({ nth, day }) => (nth ? '' : day)).join() === '0,1,2,3,4',
    monthDays: numbers(parts.BYMONTHDAY).sort(inOrder),
    months: numbers(parts.BYMONTH).sort(inOrder),
    positions: numbers(parts.BYSETPOS).sort(inOrder),
    count: Number(parts.COUNT),
    until: Date.parse(parts.UNTIL?.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3') ?? ''),
  };
}

type Rule = ReturnType<typeof readRule>;

/** The rule's days and months by name, each empty when it has none. */
function namesIn(rule: Rule, locale: string, say: Say) {
  const list = (items: string[]) => new Intl.ListFormat(locale).format(items);
  const name = (options: Intl.DateTimeFormatOptions, month: number, day: number) =>
    formatter(locale, { timeZone: 'UTC', ...options }).format(Date.UTC(YEAR, month - 1, day));
  const nthOf = (n: number, day: string) =>
    n ? say(n > 0 ? 'nth' : 'nthLast', { n: Math.abs(n), day }) : day;
  // Chinese says 周一 and 3月 where its long forms are 星期一 and 三月.
  const width = locale.startsWith('zh') ? 'short' : 'long';
  const [month, ...otherMonths] = rule.months;
  const oneMonth = month && otherMonths.length === 0 && rule.monthDays.every((day) => day > 0);
  return {
    weekdays: rule.workdays
      ? say('weekdays')
      : list(rule.weekdays.map(({ nth, day }) => nthOf(nth, name({ weekday: width }, 1, day + 1)))),
    monthDays: list(rule.monthDays.map((n) => say(n > 0 ? 'monthDay' : 'monthDayLast', { n: Math.abs(n) }))),
    months: list(rule.months.map((each) => name({ month: width }, each, 1))),
    dates: oneMonth
      ? list(rule.monthDays.map((day) => name({ month: 'long', day: 'numeric' }, month, day)))
      : '',
    positionsOf: (day: string) => list(rule.positions.map((n) => nthOf(n, day))),
  };
}

function wordPattern(rule: Rule, locale: string, say: Say): string {
  const { frequency, interval, workdays } = rule;
  const { weekdays, monthDays, months, dates, positionsOf } = namesIn(rule, locale, say);
  const byWeek = frequency === 'WEEKLY' || (frequency === 'DAILY' && interval === 1);
  const numbered = rule.weekdays.some(({ nth }) => nth);
  // BYSETPOS over one kind of day is an ordinal: "the last weekday".
  const oneKind = !numbered && !monthDays && (workdays || rule.weekdays.length === 1);
  const counted = oneKind && (frequency === 'MONTHLY' || (frequency === 'YEARLY' && rule.months.length < 2));
  const positioned = counted ? positionsOf(workdays ? say('weekday') : weekdays) : '';
  const days =
    positioned || (weekdays && monthDays ? say('both', { weekdays, monthDays }) : weekdays || monthDays);
  const every = (key: keyof typeof repeats, on = days) => say(key, { frequency, interval, days: on });

  function base(): string {
    if (!days) return every('every');
    if (frequency === 'YEARLY' && months)
      return every('yearly', (!weekdays && dates) || say('daysOf', { days, months }));
    if (frequency === 'YEARLY' && monthDays)
      return every('yearly', say('daysOf', { days, months: say('anyMonth') }));
    if (monthDays) return every(frequency === 'MONTHLY' ? 'monthly' : 'everyOn');
    if (positioned || numbered) return every(/MONTHLY|YEARLY/.test(frequency) ? 'nthOfEvery' : 'everyOn');
    if (byWeek && workdays) return every(interval === 1 ? 'everyWeekday' : 'everyOn');
    return every(byWeek && interval <= 2 ? 'weekly' : 'everyOn');
  }

  let words = base();
  if (months && !(frequency === 'YEARLY' && days)) words = say('inMonths', { words, months });
  if (rule.positions.length > 0 && !positioned)
    words = say('only', { words, days: positionsOf(say('such')) });
  return words;
}

/** "Every other Tuesday", "The last Sunday of every month, 5 times", 每周一和周四. */
export function wordRepeat(text: string, locale: string, say: Say): string {
  const rule = readRule(text);
  if (!/^(DAILY|WEEKLY|MONTHLY|YEARLY)$/.test(rule.frequency)) return say('custom');
  let words = wordPattern(rule, locale, say);
  if (rule.count) words = say('count', { words, n: rule.count });
  if (!Number.isNaN(rule.until)) {
    const date = formatter(locale, { timeZone: 'UTC', dateStyle: 'medium' }).format(rule.until);
    words = say('until', { words, date });
  }
  return words.charAt(0).toUpperCase() + words.slice(1);
}

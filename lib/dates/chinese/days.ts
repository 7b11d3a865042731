import type { Temporal } from 'temporal-polyfill';
import { dayOf, firstFrom, HOLIDAYS, lunarDay } from './calendar';
import { NUMBER, numberOf, WEEK, WEEKDAY, weekdayOf, WHOLE } from './characters';
import { rule } from './rule';

type Day = Temporal.PlainDate;
type Now = Temporal.PlainDateTime;

export interface NamedDay {
  date: Day;
  days?: number;
  /** The part of the day, when one word names both: 今晚. */
  period?: string;
  /** How far off the next such day is, for when the time has already gone today. */
  again?: Temporal.DurationLike;
}

const NEAR: Partial<Record<string, number>> = { 前: -2, 昨: -1, 去: -1, 今: 0, 明: 1, 后: 2 };
const WHICH = '(下+|上+|这|本)(?:一?个|一)?';
const YEAR = String.raw`(?:(\d{4}|[零〇一二三四五六七八九]{4}|[去今明后]) 年的? )?`;
const WEEKDAY_NOTE = String.raw`(?: [(（]?${WEEK}${WEEKDAY}(?!点)[)）]?)?`;
/** What 号 numbers besides days. */
const NUMBERED =
  '楼|线|电池|房|门|厅|馆|床|桌|位|车|窗|柜|机|口|出口|站台|院|店|码|字|球|选手|会议室|教室|文件|仓|航站|登机口|公路|风球';
/** Words that make a day part of a name: 今日头条, 春节联欢晚会. */
const NAMED = '(?!头条|说法|联欢|礼物|贺卡|快乐|树|老人|上河图|广场|路(?!上|过)|大道)';

const on = (date: Day | undefined): NamedDay | undefined => date && { date };
const steps = (which = '') =>
  which.startsWith('下') ? which.length : which.startsWith('上') ? -which.length : 0;
const inWeek = (now: Now, weeks: number, weekday: number) =>
  now.toPlainDate().add({ days: weeks * 7 + weekday - now.dayOfWeek });
const coming = (now: Now, weekday: number) => inWeek(now, weekday < now.dayOfWeek ? 1 : 0, weekday);

function inYear(year: string | undefined, now: Now, dayIn: (year: number) => Day | undefined) {
  // From last year, as the last lunar months fall in this one.
  if (!year) return on(firstFrom(now.toPlainDate(), (step) => dayIn(now.year + step - 1)));
  const near = NEAR[year];
  return on(dayIn(near === undefined ? numberOf(year) : now.year + near));
}

const PART = `(?:(${NUMBER}) [日号]|(初|中旬?|底|末|的?最后一天|的?第一天))`;

function inMonth(first: Day | undefined, day: string | undefined, part = ''): Day | undefined {
  if (!first || day) return first && dayOf(first.year, first.month, numberOf(day));
  return first.with({ day: /初|第/.test(part) ? 1 : part.includes('中') ? 15 : first.daysInMonth });
}

const monthFrom = (now: Now, months: number) => now.toPlainDate().with({ day: 1 }).add({ months });
const comingInMonth = (now: Now, day?: string, part?: string) =>
  on(firstFrom(now.toPlainDate(), (step) => inMonth(monthFrom(now, step), day, part)));

function later(now: Now, count: number, half: boolean, unit: string): Day {
  const today = now.toPlainDate();
  if (unit === '年') return today.add({ years: count, months: half ? 6 : 0 });
  if (unit === '月') return today.add({ months: count, days: half ? 15 : 0 });
  return today.add({ days: /[天日]/.test(unit) ? count : count * 7 });
}

export const DAYS = [
  rule<NamedDay>(
    `(大*)([今昨]|(?<![说证聪发])明|(?<![然以之最饭])后|(?<![之以提目])前)(?:天|(?<![前后])日|(?<![前后])儿个?)${NAMED}${WEEKDAY_NOTE}`,
    ([far = '', near = ''], now) => {
      const days = NEAR[near] ?? 0;
      return on(now.toPlainDate().add({ days: days + Math.sign(days) * far.length }));
    },
  ),
  rule<NamedDay>('([今明昨])(早|晨|晚|夜)上?', ([near = '', period], now) => ({
    date: now.toPlainDate().add({ days: NEAR[near] }),
    period,
  })),

  rule<NamedDay>(`${WHICH}${WEEK}的?${WEEK}?(${WEEKDAY})(?!次|(?<=一)[起定共些])`, ([which, day], now) =>
    on(inWeek(now, steps(which), weekdayOf(day))),
  ),
  rule<NamedDay>(`(?<![一两每])(?!(?<=[给和跟找与])周天)${WEEK}(${WEEKDAY})(?!次)`, ([day], now) => ({
    date: coming(now, weekdayOf(day)),
    again: { weeks: 1 },
  })),
  rule<NamedDay>(`(?:${WHICH})?(?:${WEEK})?周末`, ([which], now) =>
    steps(which) === 0 && now.dayOfWeek === 7
      ? { date: now.toPlainDate(), days: 1 }
      : { date: inWeek(now, steps(which), 6), days: 2 },
  ),
  rule<NamedDay>(`${WHICH}${WEEK}(?![报刊年边围期])`, ([which], now) =>
    steps(which) === 0
      ? { date: now.toPlainDate(), days: 8 - now.dayOfWeek }
      : { date: inWeek(now, steps(which), 1), days: 7 },
  ),

  rule<NamedDay>(
    `${YEAR}(${WHOLE}) 月份?的? (?:${PART}|(${NUMBER})(?![\\d个点:]))${WEEKDAY_NOTE}`,
    ([year, month, day, part, bare], now) =>
      inYear(year, now, (each) => inMonth(dayOf(each, numberOf(month), 1), day ?? bare, part)),
  ),
  rule<NamedDay>(`${WHICH}月的?月? ${PART}`, ([which, day, part], now) =>
    on(inMonth(monthFrom(now, steps(which)), day, part)),
  ),
  rule<NamedDay>(
    `${WHICH}月的?(最后一|第${NUMBER})个${WEEK}(${WEEKDAY})`,
    ([which, nth = '', weekday], now) => {
      const first = monthFrom(now, steps(which));
      const earliest = 1 + ((weekdayOf(weekday) - first.dayOfWeek + 7) % 7);
      const weeks = nth.startsWith('第')
        ? numberOf(nth.slice(1)) - 1
        : Math.floor((first.daysInMonth - earliest) / 7);
      return on(dayOf(first.year, first.month, earliest + weeks * 7));
    },
  ),
  rule<NamedDay>(`${YEAR}(${WHOLE}) 月(?:份|(?<=年.{2,4}))`, ([year, month], now) => {
    const last = inYear(year, now, (each) => inMonth(dayOf(each, numberOf(month), 1), undefined))?.date;
    return last && { date: last.with({ day: 1 }), days: last.day };
  }),
  rule<NamedDay>('(下+)个?月(?![饼亮报])', ([which], now) => {
    const date = monthFrom(now, steps(which));
    return { date, days: date.daysInMonth };
  }),
  rule<NamedDay>('月(初|中旬?|底|末)', ([part], now) => comingInMonth(now, undefined, part)),
  rule<NamedDay>(
    `(?<![路街巷弄道a-z])(${WHOLE}) [号日](?!${NUMBERED}|游|元|[后内])${WEEKDAY_NOTE}`,
    ([day], now) => comingInMonth(now, day),
  ),
  rule<NamedDay>('(?:([今明])年?)?年[底末]', ([year], now) =>
    inYear(year, now, (each) => dayOf(each, 12, 31)),
  ),
  rule<NamedDay>(
    String.raw`(?<![\d.])(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)[日号]?${WEEKDAY_NOTE}`,
    ([year, month, day]) => on(dayOf(Number(year), Number(month), Number(day))),
  ),
  rule<NamedDay>(
    String.raw`(?<![\d./a-z-])(\d\d?)(?:/|[.-](?=\d\d?[日号]))(\d\d?)(?![\d/]| [杯勺个斤的])[日号]?${WEEKDAY_NOTE}`,
    ([month, day], now) => inYear(undefined, now, (year) => dayOf(year, Number(month), Number(day))),
  ),

  ...[
    `过 (${NUMBER})? 个?(半)?个?(天|${WEEK}|月|年)(?:[以之]?后)?`,
    `(?=${WHOLE}|半)(${NUMBER})? 个?(半)?个?(天|日|${WEEK}|月|年)(?:[以之过]?后|[以之]?内)(?:的今天)?`,
  ].map((pattern) =>
    rule<NamedDay>(`${pattern}(?:的${WEEK}(${WEEKDAY}))?`, ([count, half, unit = '', weekday], now) => {
      if (!count && !half) return undefined;
      const date = later(now, numberOf(count), Boolean(half), unit);
      return on(weekday ? date.add({ days: weekdayOf(weekday) - date.dayOfWeek }) : date);
    }),
  ),

  rule<NamedDay>(
    `${YEAR}(?:[农阴旧]历(${NUMBER}|正|腊)月|(正|腊)月|(大)年)初?(${NUMBER})(?<!年三十)[日号]?`,
    ([year, number, name, newYear, day], now) => {
      const month = newYear ?? name ?? number ?? '';
      const nth = /[正大]/.test(month) ? 1 : month === '腊' ? 12 : numberOf(month);
      return inYear(year, now, (each) => lunarDay(each, nth, numberOf(day)));
    },
  ),
  ...Object.entries(HOLIDAYS).map(([name, dayIn]) =>
    rule<NamedDay>(`${YEAR}(?:${name})(?!节)${NAMED}(?:[当那]天)?`, ([year], now) =>
      inYear(year, now, dayIn),
    ),
  ),
];

import { Temporal } from 'temporal-polyfill';

type Day = Temporal.PlainDate;

/** Nothing for a day that the month lacks. */
export function dayOf(year: number, month: number, day: number): Day | undefined {
  if (year < 1900 || year > 2199 || month < 1 || day < 1) return undefined;
  const date = Temporal.PlainDate.from({ year, month, day });
  return date.month === month && date.day === day ? date : undefined;
}

/** The first of `nth(0)`, `nth(1)`… that exists and is not past. Leap days can be eight years apart. */
export function firstFrom(today: Day, nth: (step: number) => Day | undefined): Day | undefined {
  for (let step = 0; step <= 8; step++) {
    const date = nth(step);
    if (date && Temporal.PlainDate.compare(date, today) >= 0) return date;
  }
  return undefined;
}

const LUNAR = new Intl.DateTimeFormat('en-u-ca-chinese', {
  timeZone: 'UTC',
  month: 'numeric',
  day: 'numeric',
});

/** Years in which Intl puts the new moon, minutes from midnight, on another day than China's almanac does. */
const NEW_YEARS: Partial<Record<number, string>> = { 2027: '2027-02-06', 2030: '2030-02-03' };

/** A day of the lunar year that begins in `year`. */
export function lunarDay(year: number, month: number, day: number): Day | undefined {
  if (month < 1 || month > 12 || day < 1 || day > 30) return undefined;
  const known = month === 1 && NEW_YEARS[year];
  if (known) return Temporal.PlainDate.from(known).add({ days: day - 1 });
  // The year begins on 21 January at the earliest, and no month is shorter than 29 days.
  const earliest = dayOf(year, 1, 21)?.add({ days: (month - 1) * 29 });
  for (let days = 0; earliest && days < 75; days++) {
    const first = earliest.add({ days });
    if (LUNAR.format(Date.parse(first.toString())) === `${month}/1`) return first.add({ days: day - 1 });
  }
  return undefined;
}

const solar = (month: number, day: number) => (year: number) => dayOf(year, month, day);
const lunar = (month: number, day: number) => (year: number) => lunarDay(year, month, day);
const sunday = (month: number, nth: number) => (year: number) => {
  const first = dayOf(year, month, 1);
  return first?.add({ days: nth * 7 - first.dayOfWeek });
};

/** By the pattern of their names. */
export const HOLIDAYS: Record<string, (year: number) => Day | undefined> = {
  '元旦节?': solar(1, 1),
  情人节: solar(2, 14),
  '(?:三八)?妇女节': solar(3, 8),
  愚人节: solar(4, 1),
  '(?:五一)?劳动节|五一节?': solar(5, 1),
  '(?:六一)?儿童节': solar(6, 1),
  教师节: solar(9, 10),
  '国庆节?': solar(10, 1),
  万圣节: solar(10, 31),
  '双十一|双11': solar(11, 11),
  平安夜: solar(12, 24),
  '圣诞节?': solar(12, 25),
  跨年夜: solar(12, 31),
  母亲节: sunday(5, 2),
  父亲节: sunday(6, 3),
  // A solar term, which drifts with the length of the year. The formula holds for this century.
  '清明节?': (year) =>
    dayOf(year, 4, Math.floor((year % 100) * 0.2422 + 4.81) - Math.floor((year % 100) / 4)),
  '除夕夜?|大年三十': (year) => lunarDay(year, 1, 1)?.subtract({ days: 1 }),
  '春节|农历新年': lunar(1, 1),
  元宵节: lunar(1, 15),
  '端午节?': lunar(5, 5),
  '七夕节?': lunar(7, 7),
  '中秋节?': lunar(8, 15),
  重阳节: lunar(9, 9),
};

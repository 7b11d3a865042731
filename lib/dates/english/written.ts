/** Dates with a day and a month, in words or figures. */
import { casual, Chrono, GB } from 'chrono-node/en';
import { firstAhead, realDay } from './calendar';
import { type Reading, type Rule, rule } from './rule';
import { MONTH, monthOf, TH } from './words';

// Without its refiners chrono only reports what is written; what that implies is worked out here, free of the machine's zone.
const MONTH_FIRST = new Chrono({ parsers: casual.parsers, refiners: [] });
const DAY_FIRST = new Chrono({ parsers: GB.parsers, refiners: [] });
const IN_A_LEAP_YEAR = new Date('2000-07-01');

const WRITTEN = new RegExp(`(?<![a-z])${MONTH}(?![a-z])|\\d[/.-]\\d`);
const AMOUNT = /^(?:[%"]| ?(?:times|cups?|tsp|tbsp|inch(?:es)?|lbs?|kg|miles?|of)\b)/;

export function dayComesFirst(locale: string): boolean {
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  return parts.indexOf('day') < parts.indexOf('month');
}

function dayOf(year: number | undefined, month: number, day: number, { today }: Reading) {
  return year
    ? realDay(year, month, day)
    : firstAhead(today, 'years', (each) => realDay(each.year, month, day));
}

const byChrono: Rule = (text, reading) => {
  const dayFirst = dayComesFirst(reading.locale);
  // A price is no day, and chrono's day-first mode would read "March 20" as a month and a year.
  const priceless = text.replace(/[$£€] ?[\d.]+/g, (price) => '\0'.repeat(price.length));
  return [
    ...(dayFirst
      ? DAY_FIRST.parse(priceless, IN_A_LEAP_YEAR).filter((found) => !/[a-z]/.test(found.text))
      : []),
    ...MONTH_FIRST.parse(priceless, IN_A_LEAP_YEAR),
  ]
    .sort((a, b) => b.text.trim().length - a.text.trim().length)
    .flatMap(({ start: written, end: last, index, text: words }) => {
      const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) =>
        written.isCertain(unit) ? (written.get(unit) ?? undefined) : undefined,
      );
      const start = index + words.search(/\w/);
      const end = index + words.replace(/\W+$/, '').length;
      if (!month || !day || !WRITTEN.test(words) || AMOUNT.test(text.slice(end))) return [];
      const date = dayOf(year, month, day, reading);
      if (!date) return [];
      // These are as often a fraction, "24/7" or a version number.
      const doubtful = /^(?:[1-3]\/[2-4]|24\/7|\d\d?\.\d\d?\.\d\d?)$/.test(text.slice(start, end));
      const days = (last?.get('day') ?? 0) - day + 1;
      return [
        {
          start,
          end,
          date,
          days: days > 1 ? days : undefined,
          needs: doubtful ? 'preposition or neighbour' : undefined,
        } as const,
      ];
    });
};

const FIELD = `(${MONTH}|\\d{4}|\\d\\d?)`;

export const WRITTEN_DATES = [
  // A month's name and a full year leave no doubt, in whatever order they come.
  rule(`${FIELD}[/.-]${FIELD}[/.-]${FIELD}`, (fields, reading) => {
    const [year, month, day] = [/^\d{4}$/, /^[a-z]/, /^\d\d?$/].map((form) =>
      fields.find((field) => form.test(field)),
    );
    const date = year && month && day && dayOf(Number(year), monthOf(month), Number(day), reading);
    return date ? { date } : undefined;
  }),
  rule(
    `(?:(\\d\\d?)${TH} day of (${MONTH})|(${MONTH}) the (\\d\\d?)${TH}?)(?:,? (\\d{4}))?`,
    ([day, month, monthBefore = '', dayAfter, year], reading) => {
      const date = dayOf(Number(year), monthOf(month || monthBefore), Number(day || dayAfter), reading);
      return date && { date };
    },
  ),
  byChrono,
];

import type { Temporal } from 'temporal-polyfill';
import { firstAhead, nthWeekday } from './calendar';
import { rule } from './rule';

/** Takes any day of the year in question. */
type Holiday = (year: Temporal.PlainDate, region?: string) => Temporal.PlainDate;

const fixed =
  (month: number, day: number): Holiday =>
  (year) =>
    year.with({ month, day });
const nth =
  (month: number, which: number, weekday: number): Holiday =>
  (year) =>
    nthWeekday(year.with({ month }), which, weekday);

/** The Sunday after the Paschal full moon, by the Gregorian epact. */
const easter =
  (days: number): Holiday =>
  (year) => {
    const golden = year.year % 19;
    const century = Math.floor(year.year / 100);
    const epact =
      (century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25) + 19 * golden + 15) % 30;
    const early = epact === 29 || (epact === 28 && golden > 10) ? 1 : 0;
    const fullMoon = year.with({ month: 3, day: 21 }).add({ days: epact - early });
    return fullMoon.add({ days: 7 - (fullMoon.dayOfWeek % 7) + days });
  };

const byRegion =
  (usual: Holiday, others: Record<string, Holiday>): Holiday =>
  (year, region = '') =>
    (others[region] ?? usual)(year);

// A name comes before any shorter one that it contains.
const HOLIDAYS: Record<string, Holiday> = {
  "new year'?s eve": fixed(12, 31),
  "(?<!(?:chinese|lunar) )new year'?s(?: day)?": fixed(1, 1),
  '(?:martin luther king|mlk)(?: jr\\.?)? day': nth(1, 3, 1),
  "(?:st\\.? )?valentine'?s(?: day)?": fixed(2, 14),
  "(?:st\\.?|saint) patrick'?s day": fixed(3, 17),
  "april fool'?s'?(?: day)?": fixed(4, 1),
  'good friday': easter(-2),
  'easter monday': easter(1),
  'easter(?: sunday| day)?': easter(0),
  'earth day': fixed(4, 22),
  "(?:international )?workers'? day|may day": fixed(5, 1),
  "mother'?s'? day": byRegion(nth(5, 2, 7), { GB: easter(-21), IE: easter(-21) }),
  'memorial day': nth(5, -1, 1),
  "father'?s'? day": byRegion(nth(6, 3, 7), { AU: nth(9, 1, 7), NZ: nth(9, 1, 7) }),
  juneteenth: fixed(6, 19),
  'independence day': byRegion(fixed(7, 4), { IN: fixed(8, 15) }),
  'labou?r day': byRegion(fixed(5, 1), { US: nth(9, 1, 1), CA: nth(9, 1, 1) }),
  halloween: fixed(10, 31),
  "veteran'?s'? day": fixed(11, 11),
  'thanksgiving(?: day)?': byRegion(nth(11, 4, 4), { CA: nth(10, 2, 1) }),
  'black friday': (year) => nth(11, 4, 4)(year).add({ days: 1 }),
  'cyber monday': (year) => nth(11, 4, 4)(year).add({ days: 4 }),
  '(?:christmas|xmas) eve': fixed(12, 24),
  '(?:christmas|xmas)(?: day)?': fixed(12, 25),
  'boxing day': fixed(12, 26),
};

/** "Buy Christmas cards" and "plan Easter" name no day; "on Christmas" and "celebrate Earth Day" do. */
export const HOLIDAY_RULES = Object.entries(HOLIDAYS).map(([name, dayIn]) =>
  rule(
    `(?:(?:the )?(this|next|following|(?:up)?coming) |(?<=\\b(celebrate|is|it's) )|)(?:${name})(?: (?:of )?(\\d{4})| (this|next) year)?`,
    ([which, verb, year, whichYear], { today, locale }) => {
      const { region } = new Intl.Locale(locale).maximize();
      const named = year
        ? today.with({ year: Number(year) })
        : today.add({ years: whichYear === 'next' ? 1 : 0 });
      return {
        date:
          year || whichYear
            ? dayIn(named, region)
            : firstAhead(today, 'years', (each) => dayIn(each, region)),
        needs: which || verb || year || whichYear ? undefined : 'preposition',
      };
    },
  ),
);

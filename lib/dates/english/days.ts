import type { Temporal } from 'temporal-polyfill';
import { firstAhead, isBefore, lastOfMonth, mondayOf, nthWeekday, realDay, weekdayFrom } from './calendar';
import { type Meaning, rule } from './rule';
import { MONTH, monthOf, NO_NOUN, NTH, nthOf, TH, WEEKDAY, weekdayOf } from './words';

type Day = Temporal.PlainDate;

const WHICH = '(?:(?:this|the) )?(?:next|following|(?:up)?coming|last|past|previous)|this';
const A_MONTH = `((?:${WHICH}|the) month|month|(?:next )?${MONTH}(?:,? \\d{4}| next year)?)`;

const stepOf = (which: string) =>
  /next|following/.test(which) ? 1 : /last|past|previous/.test(which) ? -1 : 0;
const on = (date: Day | undefined, days?: number): Meaning | undefined => date && { date, days };

/** A day that `pick` finds from the 1st of a month, which is "next month", "March 2031", or else the nearest that fits. */
function inMonth(words: string, today: Day, pick: (first: Day) => Day | undefined): Day | undefined {
  const first = today.with({ day: 1 });
  if (/^(the )?month/.test(words)) return firstAhead(today, 'months', (each) => pick(each.with({ day: 1 })));
  if (words.endsWith('month')) return pick(first.add({ months: stepOf(words) }));
  const month = monthOf(words.replace(/^next /, ''));
  const year = words.endsWith('next year') ? today.year + 1 : Number(/\d{4}/.exec(words)?.[0]);
  if (year) return pick(first.with({ year, month }));
  return firstAhead(today, 'years', (each) => pick(each.with({ month, day: 1 })));
}

/** What is left of the days from `first` on. */
function stretch(first: Day, days: number, today: Day): Meaning {
  const gone = first.until(today).days;
  return gone > 0 && gone < days ? { date: today, days: days - gone } : { date: first, days };
}

/** Read before written dates, which would take "March" out of "the last Friday of March 2031". */
export const DAYS_OF_A_MONTH = [
  rule(`(${NTH}) (${WEEKDAY}) (?:of|in) ${A_MONTH}`, ([nth = '', weekday = '', month = ''], { today }) =>
    on(
      inMonth(month, today, (first) => {
        const day = nthWeekday(first, nthOf(nth), weekdayOf(weekday));
        return day.month === first.month ? day : undefined;
      }),
    ),
  ),
  rule(`(${NTH}) week (?:of|in) ${A_MONTH}`, ([nth = '', month = ''], { today }) =>
    // A week belongs to the month that has its Thursday.
    on(
      inMonth(month, today, (first) => mondayOf(nthWeekday(first, nthOf(nth), 4))),
      7,
    ),
  ),
  rule(
    `(end|last day|start|beginning|middle) of ${A_MONTH}(?! \\d\\d?${TH}?\\b)|eom|month[ -]end`,
    ([part = '', month], { today }) =>
      on(
        inMonth(month || 'month', today, (first) =>
          /start|beginning|middle/.test(part)
            ? first.with({ day: part === 'middle' ? 15 : 1 })
            : lastOfMonth(first),
        ),
      ),
  ),
  rule(
    `(\\d\\d?)(?:${TH}(?: day)?(?: of)?| of) ((?:${WHICH}|the) month|${MONTH} next year)|((?:${WHICH}) month),? (?:on )?the (\\d\\d?)${TH}`,
    ([day, month, monthBefore = '', dayAfter], { today }) =>
      on(
        inMonth(month || monthBefore, today, (first) =>
          realDay(first.year, first.month, Number(day || dayAfter)),
        ),
      ),
  ),
];

export const NAMED_DAYS = [
  rule(
    `(today)|(yesterday)|tomm?orr?ow|tmrw?|(?:next|following) day${NO_NOUN}|day after${NO_NOUN}`,
    ([same, before], { today }) => on(today.add({ days: same ? 0 : before ? -1 : 1 })),
  ),
  // "Friday 3" is more likely an hour.
  rule(
    `(${WEEKDAY})[,.]? (?:the )?(\\d\\d?(?=${TH})|1[3-9]|[23]\\d)${TH}?${NO_NOUN}`,
    ([weekday = '', day], { today }) =>
      on(
        firstAhead(today, 'months', ({ year, month }) => {
          const date = realDay(year, month, Number(day));
          return date?.dayOfWeek === weekdayOf(weekday) ? date : undefined;
        }),
      ),
  ),
  rule(`(?<=\\b(?:the|on|by) )(\\d\\d?)${TH}${NO_NOUN}`, ([day], { today }) =>
    on(firstAhead(today, 'months', ({ year, month }) => realDay(year, month, Number(day)))),
  ),
  rule(`end of (?:(${WHICH}|the) )?(week|year)|eo(w|y)`, ([which = '', unit, letter], { today }) => {
    const step = stepOf(which);
    if (unit === 'year' || letter === 'y') return on(today.add({ years: step }).with({ month: 12, day: 31 }));
    const friday = mondayOf(today).add({ days: step * 7 + 4 });
    return on(step === 0 && isBefore(friday, today) ? weekdayFrom(today, 7) : friday);
  }),
  rule(`(?:(?:start|beginning) of |early |later )?(${WHICH}) week`, ([which = ''], { today }) =>
    stretch(mondayOf(today).add({ weeks: which.endsWith('coming') ? 1 : stepOf(which) }), 7, today),
  ),
  rule(`(?:(${WHICH})|(?:at|over|on|for) the) weekend`, ([which = ''], { today }) =>
    stretch(mondayOf(today).add({ days: stepOf(which) * 7 + 5 }), 2, today),
  ),
  rule(`(${WHICH}) (month|year)`, ([which = '', unit], { today }) => {
    const first = today
      .with(unit === 'year' ? { month: 1, day: 1 } : { day: 1 })
      .add({ [`${unit}s`]: stepOf(which) });
    return stretch(first, unit === 'year' ? first.daysInYear : first.daysInMonth, today);
  }),
  rule(`in (${MONTH}(?: \\d{4})?)${NO_NOUN}`, ([month = ''], { today }) => {
    const last = inMonth(month, today, lastOfMonth);
    return last && stretch(last.with({ day: 1 }), last.day, today);
  }),
  rule(`(${WHICH}) (${WEEKDAY})`, ([which = '', name = ''], { today }) => {
    const [step, weekday] = [stepOf(which), weekdayOf(name)];
    if (step > 0) return on(weekdayFrom(mondayOf(today).add({ weeks: 1 }), weekday));
    return on(weekdayFrom(today.add({ days: which === 'this' ? 0 : step < 0 ? -7 : 1 }), weekday));
  }),
  rule(`(sat|sun|wed)|(${WEEKDAY})`, ([alsoAWord = '', name]) => ({
    weekday: weekdayOf(name || alsoAWord),
    needs: alsoAWord ? 'preposition or neighbour' : undefined,
  })),
];

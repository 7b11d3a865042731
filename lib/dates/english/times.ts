import { type Meaning, rule } from './rule';
import { MONTH, NO_NOUN, PART_OF_DAY } from './words';

const HALF = String.raw`[ap] ?\. ?m(?: ?\.)?|[ap] ?m`;
const OCLOCK = "o'? ?clock";
const AMOUNT = '(?:(?:in|de)crease|reduce|raise|lower|cut|multiply|divide)';
const AT = `(?<=\\b(?:at|around|before|until|till) |(?<!\\b${AMOUNT} [\\w ]*)\\bby |@ ?)`;
/** Not "seat 12a" or "read John 3:16". */
const UNLABELLED = String.raw`(?<!\b(?:seat|room|flat|apt|unit|gate|ratio|scale|chapter|read (?!at|by)\w+) (?!\d+:[03]0))`;
const AROUND: Record<string, number> = { morning: 9, afternoon: 15, evening: 18, night: 20 };

function clock(hours = '', minutes = '', half = '', needs?: Meaning['needs']): Meaning | undefined {
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (hour > 24 || minute > 59 || (hour > 12 && half.startsWith('a'))) return undefined;
  if (half)
    return { clock: { hour: (hour % 12) + (half.startsWith('p') ? 12 : 0), minute, certain: true }, needs };
  return { clock: { hour, minute, certain: hour > 12 || hours.startsWith('0') }, needs };
}

export const partOfDay = (word: string) => AROUND[word];

/** Read before dates, so that no hour is taken for a day or a year. */
export const CLOCK_TIMES = [
  // "One thirty pm". The minutes must be no hour, or "room 4 10 am" would match.
  rule(`(\\d\\d?) (1[3-9]|[2-5]\\d) ?(${HALF})`, ([hour, minute, half]) =>
    Number(hour) > 12 ? undefined : clock(hour, minute, half),
  ),
  rule(
    `(?:(?:a )?(quarter|half)|(\\d\\d?)( min(?:ute)?s?)?) (past|after|to|before) (\\d\\d?|noon|midnight)(?: ${OCLOCK})?(?: ?(${HALF})|${NO_NOUN})`,
    ([fraction, count, unit, side = '', hour = '', half]) => {
      const minutes = fraction ? (fraction === 'half' ? 30 : 15) : Number(count);
      // "2 to 4" is a range, and "10 to 5" may be one.
      if (!fraction && !unit && side !== 'past' && ![20, 25].includes(minutes)) return undefined;
      const base = clock({ noon: '12', midnight: '24' }[hour] ?? hour, `${minutes}`, half)?.clock;
      if (!base || /past|after/.test(side)) return base && { clock: base };
      return { clock: { ...base, hour: (base.hour || 24) - 1, minute: (60 - minutes) % 60 } };
    },
  ),
  rule(
    `(?<!\\d-|\\b${MONTH} )(\\d\\d?)(?:[:.](\\d\\d))?(?: ?- ?| to )(\\d\\d?)(?:[:.]\\d\\d)? ?(${HALF})`,
    ([hour, minute, last, half = '']) => {
      if (Number(hour) > 12) return undefined;
      const crosses = Number(hour) % 12 > Number(last) % 12;
      return clock(hour, minute, half.startsWith('p') === crosses ? 'am' : 'pm');
    },
  ),
  rule(`(\\d\\d?)(?:[:.]?(\\d\\d)(?::\\d\\d)?)?(?: ${OCLOCK})? ?(${HALF})`, ([hour, minute, half]) =>
    clock(hour, minute, half),
  ),
  rule(
    String.raw`${UNLABELLED}(\d\d?):(\d\d)(?::\d\d)?(?: ?([ap])(?! [a-z])|([ap])|ish| ?h(?:rs)?)?`,
    ([hour, minute, apart, half]) => clock(hour, minute, apart || half),
  ),
  rule(`(\\d\\d?)(?: ${OCLOCK}|-?ish)`, ([hour]) => clock(hour)),
  rule(`(?:12 )?(?:noon|mid-? ?day)(?:-?ish)?|lunch ?time`, () => clock('12', '', 'pm')),
  rule('(?:12 )?mid-? ?night', () => clock('24')),
  rule(String.raw`${UNLABELLED}(\d\d?)(\d\d)?([ap])`, ([hour, minute, half]) =>
    clock(hour, minute, half, 'preposition or neighbour'),
  ),
  rule(`half (\\d\\d?)${NO_NOUN}`, ([hour]) => clock(hour, '30', '', 'preposition or neighbour')),
  rule(`${AT}(\\d\\d?)(?:[. h](\\d\\d))?${NO_NOUN}`, ([hour, minute]) => clock(hour, minute)),
  rule(`(?<=\\bat )(0\\d|1\\d|2[0-3])([03]0|[14]5)(?: hours| ?hrs)?${NO_NOUN}`, ([hour, minute]) =>
    clock(hour, minute),
  ),
];

/** Read last, from the numbers and words that no date has claimed. */
export const LOOSE_TIMES = [
  rule(`(\\d\\d?)(?:[. ](\\d\\d))?(?= (?:in the|at|this) ${PART_OF_DAY})`, ([hour, minute]) =>
    clock(hour, minute),
  ),
  rule(`(?<=\\0,? )(\\d\\d?)(?:[. ](\\d\\d))?${NO_NOUN}`, ([hour, minute]) =>
    clock(hour, minute, '', 'neighbour'),
  ),
  // "tomorrow at 3 call Sam": beside a date, the hour needs no other sign.
  rule(String.raw`(?<=\0,? at )(\d\d?)(?! \w+ (?:st|street|road|rd|ave|avenue|lane)\b)`, ([hour]) =>
    clock(hour),
  ),
  rule(`(this|last) (${PART_OF_DAY})|toni(?:ght|te)`, ([which, part], { today }) => ({
    date: today.subtract({ days: which === 'last' ? 1 : 0 }),
    around: partOfDay(part || 'night'),
  })),
  rule(
    `(?:(?:early|late) )?(in the |at )?(?:(?:early|late) )?(${PART_OF_DAY})`,
    ([preposition, part = '']) => ({
      around: partOfDay(part),
      needs: preposition ? undefined : 'neighbour',
    }),
  ),
  rule(`(?:the )?end of (?:the )?day|eod|(?:the )?end of(?: the)?(?= \\0)`, () => clock('23', '59')),
];

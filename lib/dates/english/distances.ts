import { Temporal } from 'temporal-polyfill';
import { type Meaning, type Reading, rule } from './rule';

const COUNT = String.raw`(?:\d{1,4}(?:\.\d)?|half an?|an?|a couple(?: of)?|a few)`;
const UNIT = '(?:min(?:ute)?|h(?:ou)?r|day|w(?:ee)?k|fortnight|month|y(?:ea)?r)';
const HALF = '(?: and a half)?';
const PART = `${COUNT}${HALF} ?(?:${UNIT}s?|(?<=\\d)[mhdw])${HALF}`;
const LENGTH = `${PART}(?:,? (?:and )?${PART}){0,2}`;

const COUNTS: Record<string, number> = { half: 0.5, 'a couple': 2, 'a few': 3, a: 1 };

function lengthOf(words: string): Temporal.Duration {
  const total = { months: 0, days: 0, minutes: 0 };
  for (const [part] of words.matchAll(new RegExp(`\\b${PART}\\b`, 'g'))) {
    const spoken = Object.entries(COUNTS).find(([word]) => part.startsWith(word))?.[1];
    const count = (spoken ?? parseFloat(part)) + (part.includes('and a half') ? 0.5 : 0);
    const unit = /[a-z]+$/.exec(part.replace(' and a half', ''))?.[0] ?? '';
    if (/^(mo|y)/.test(unit)) {
      const months = count * (unit.startsWith('y') ? 12 : 1);
      total.months += Math.floor(months);
      total.days += Math.round((months % 1) * 30);
    } else if (/^[mh]/.test(unit)) total.minutes += Math.round(count * (unit.startsWith('h') ? 60 : 1));
    else total.days += Math.round(count * ({ w: 7, f: 14 }[unit.charAt(0)] ?? 1));
  }
  return Temporal.Duration.from(total);
}

/** Hours are counted as they pass, so "in 2 hours" holds across a clock change. */
function fromNow(length: Temporal.Duration, { now, timeZone }: Reading): Meaning {
  const then = now.toZonedDateTime(timeZone).add(length);
  const clock = { hour: then.hour, minute: then.minute, certain: true };
  return { date: then.toPlainDate(), counted: true, clock: length.minutes ? clock : undefined };
}

export const DISTANCES = [
  rule(`for (?:the next )?(${LENGTH})`, ([length = '']) => ({
    lasting: lengthOf(length),
    needs: 'neighbour',
  })),
  rule(`(?:in )?(${LENGTH}) (?:from now|later|hence)`, ([length = ''], reading) =>
    fromNow(lengthOf(length), reading),
  ),
  rule(`(${LENGTH}) ago`, ([length = ''], reading) => fromNow(lengthOf(length).negated(), reading)),
  rule(`(?:in )?(${LENGTH}|(?:the )?(?:day|week)) (from|after|before)(?= \\w)`, ([length = '', side]) => {
    const shift = lengthOf(length.replace(/^(the )?(?=day|week)/, 'a '));
    return { shift: side === 'before' ? shift.negated() : shift, needs: 'neighbour' };
  }),
  rule(`(?:in|within|after) (?:about |another )?(${LENGTH})(?:'?s?'? time)?`, ([length = ''], reading) =>
    fromNow(lengthOf(length), reading),
  ),
];

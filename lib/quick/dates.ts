import { nowIn } from '../dates/now';
import { readWhen } from '../dates/when';
import type { Context } from './answer';
import { GRAMMARS } from './read';

/** `text` without any of `words`. */
export const without = (text: string, words: RegExp): string =>
  text
    .replace(new RegExp(words, 'gi'), ' ')
    .replace(/[\s,，、'?？:：]+/g, ' ')
    .trim();

/** When `text` speaks of, and the rest of its words. */
export function takeWhen(text: string, { owner: { locale, timeZone } }: Context) {
  const when = readWhen(text, { now: nowIn(timeZone).toPlainDateTime(), locale, timeZone });
  const rest = when.spans.reduce(
    (left, { start, end }) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end),
    text,
  );
  return { when, rest: rest.replace(/ +/g, ' ').trim() };
}

/** The days that a question is about. A week ends on Sunday. */
export function takeDays(text: string, context: Context): { date?: string; days: number; rest: string } {
  const week = GRAMMARS[context.language].week.exec(text);
  const { when, rest } = takeWhen(week ? text.replace(week[0], ' ') : text, context);
  if (!week) return { date: when.date, days: when.days ?? 1, rest };
  if (when.date) {
    const named = takeWhen(text, context);
    return { date: named.when.date, days: 1, rest: named.rest };
  }
  const today = nowIn(context.owner.timeZone).toPlainDate();
  const left = 8 - today.dayOfWeek;
  return week.groups?.next
    ? { date: today.add({ days: left }).toString(), days: 7, rest }
    : { date: today.toString(), days: left, rest };
}

import type { Temporal } from 'temporal-polyfill';

/** Stands where words were already read. */
export const TAKEN = '\u{E000}';

export type Groups = (string | undefined)[];
type Read<T> = (groups: Groups, now: Temporal.PlainDateTime) => T | undefined;

export interface Rule<T> {
  pattern: RegExp;
  read: Read<T>;
}

/** A space in `pattern` allows one in the text. `read` returns nothing for words that only look right. */
export const rule = <T>(pattern: string, read: Read<T>): Rule<T> => ({
  pattern: new RegExp(pattern.replaceAll(' ', String.raw`\s?`), 'g'),
  read,
});

interface Found<T> {
  value: T;
  start: number;
  end: number;
}

/** The first phrase that reads well, and the longest of those. A phrase that does not (2月30日) hides its parts. */
export function find<T>(rules: Rule<T>[], text: string, now: Temporal.PlainDateTime): Found<T> | undefined {
  const matches = rules
    .flatMap(({ pattern, read }) => [...text.matchAll(pattern)].map((match) => ({ match, read })))
    .sort((a, b) => a.match.index - b.match.index || b.match[0].length - a.match[0].length);
  let refusedUpTo = 0;
  for (const { match, read } of matches) {
    if (match.index < refusedUpTo) continue;
    const value = read(match.slice(1), now);
    const end = match.index + match[0].trimEnd().length;
    if (value) return { value, start: match.index, end };
    refusedUpTo = end;
  }
  return undefined;
}

/** How far a range runs past the start of `text`, as in 到五点. A to-do is due at a range's start. */
export function rangeLength<T>(rules: Rule<T>[], text: string, now: Temporal.PlainDateTime): number {
  const joiner = /^\s?[到至~～–—-]\s?/.exec(text)?.[0].length;
  const last = joiner ? find(rules, text.slice(joiner), now) : undefined;
  return joiner && last?.start === 0 ? joiner + last.end : 0;
}

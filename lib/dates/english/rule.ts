import type { Temporal } from 'temporal-polyfill';
import type { WhenContext } from '../when';

export interface Clock {
  hour: number;
  minute: number;
  /** False when it could be morning or evening. */
  certain: boolean;
}

/** What a few words say. Neighbours fill in each other's gaps: "Tuesday" + "next week" + "at 7" + "in the evening". */
export interface Meaning {
  date?: Temporal.PlainDate;
  days?: number;
  /** The date was counted from today, so a weekday beside it picks from its week. */
  counted?: boolean;
  weekday?: number;
  /** From the date beside it: "two weeks from". */
  shift?: Temporal.Duration;
  clock?: Clock;
  /** The usual hour of a part of the day. */
  around?: number;
  timeZone?: string;
  repeat?: string;
  /** How long a repeat goes on. */
  lasting?: Temporal.Duration;
  /** What makes these words a date, when they could as well be a title's: "sun", "morning", "1/2". */
  needs?: 'preposition' | 'neighbour' | 'preposition or neighbour';
}

export interface Piece extends Meaning {
  start: number;
  end: number;
}

export interface Reading extends WhenContext {
  today: Temporal.PlainDate;
}

export type Rule = (text: string, reading: Reading) => Piece[];

/** Matches whole words, never a possessive or part of a number. A group that did not match is ''. */
export function rule(
  pattern: string,
  read: (groups: string[], reading: Reading) => Meaning | undefined,
): Rule {
  const words = new RegExp(`(?<![\\w$£€#]|\\d[.:/])(?:${pattern})(?!\\w|'s|[.:/]\\d)`, 'g');
  return (text, reading) =>
    [...text.matchAll(words)].flatMap((match) => {
      const meaning = read(
        match.slice(1).map((group: string | undefined) => group ?? ''),
        reading,
      );
      return meaning ? [{ ...meaning, start: match.index, end: match.index + match[0].length }] : [];
    });
}

/** Earlier rules go first, and no word is read twice. */
export function findPieces(text: string, rules: Rule[], reading: Reading): Piece[] {
  const pieces: Piece[] = [];
  let unread = text;
  for (const each of rules)
    for (const piece of each(unread, reading)) {
      const { start, end } = piece;
      if (unread.slice(start, end).includes('\0')) continue;
      unread = unread.slice(0, start) + '\0'.repeat(end - start) + unread.slice(end);
      pieces.push(piece);
    }
  return pieces.sort((a, b) => a.start - b.start);
}

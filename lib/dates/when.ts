import type { Temporal } from 'temporal-polyfill';
import { LIMITS } from '../limits';
import { hasChinese } from '../text/chinese';
import { readChinese } from './chinese';
import { readEnglish } from './english';

/** The moment and place of reading. `now` is on the user's wall clock. */
export interface WhenContext {
  now: Temporal.PlainDateTime;
  locale: string;
  timeZone: string;
}

/** Words to take out of a title, with their prepositions. */
export interface Span {
  kind: 'date' | 'time' | 'repeat';
  start: number;
  end: number;
}

export interface When {
  /** YYYY-MM-DD. */
  date?: string;
  /** HH:MM. */
  time?: string;
  /** Set when the text names a zone; the date and time are then on its clocks. */
  timeZone?: string;
  /** An RRULE, whose first day is `date`. */
  repeat?: string;
  /** The length of a named stretch: 2 for "this weekend", 7 for "next week". */
  days?: number;
  spans: Span[];
}

/** Twice the longest title. What lies beyond is no line of a list, and would only cost time. */
const READ_CHARACTERS = 2 * LIMITS.titleCharacters;

/** Addresses and the names of works hold no due date. */
const VERBATIM = /\b(?:https?:\/\/|www\.)[!-~]+|《[^》]*》|(?<=\S )(?:"[^"]*"|“[^”]*”)/g;

const charactersRead = ({ spans }: When) => spans.reduce((sum, { start, end }) => sum + end - start, 0);

/** When a sentence says that something is to happen. */
export function readWhen(typed: string, context: WhenContext): When {
  const text = typed.slice(0, READ_CHARACTERS).replace(VERBATIM, (words) => '\uFFFC'.repeat(words.length));
  const english = readEnglish(text, context);
  if (!hasChinese(text)) return english;
  // Both read "3pm", so in "开会 tomorrow 3pm" the one that reads more is right.
  const chinese = readChinese(text, context);
  return charactersRead(english) > charactersRead(chinese) ? english : chinese;
}

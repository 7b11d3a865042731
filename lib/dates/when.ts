import type { Temporal } from 'temporal-polyfill';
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

/** When a sentence says that something is to happen. */
export function readWhen(text: string, context: WhenContext): When {
  const chinese = /\p{Script=Han}/u.test(text) ? readChinese(text, context) : undefined;
  return chinese?.spans.length ? chinese : readEnglish(text, context);
}

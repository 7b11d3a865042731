/** Opening hours in the common forms of OpenStreetMap and Wikivoyage. The rest is unknown, never guessed. */
import { EVERY_DAY, readTime, readWords, TIME, type Word } from './hours-words';
import { DAY, type Span } from './time';

export interface Hours {
  /** From Monday. No spans is closed, and null is not stated. */
  week: (Span[] | null)[];
  lastEntry: number;
  /** Public holidays are closed, and we do not know when they fall. */
  holidays: boolean;
}

const LAST_ENTRY = new RegExp(`last (?:entry|admission)(?: at|:)? ${TIME}|${TIME} ?停止(?:入[馆场园]|售票)`);
const HOLIDAYS = /\bph (?:off|closed)/;

/** The orders in which the words of one rule may come. */
const RULE = /D(,?D)*X(?!D)|XD(,?D)*(?!T)|D(,?D)*T(,?T)*|T(,?T)*(D(,?D)*(?![TX]))?/g;

function readWeek(words: Word[]): Hours['week'] | null {
  const shape = words.map((word) => word.kind).join('');
  if (/[DTX]/.test(shape.replace(RULE, ''))) return null;
  // Once times are given, a day that is not named is closed. "Mo off" alone says nothing of the others.
  const week: Hours['week'] = EVERY_DAY.map(() => (shape.includes('T') ? [] : null));
  const closed = new Set<number>();
  for (const { index, 0: kinds } of shape.matchAll(RULE)) {
    const rule = words.slice(index, index + kinds.length);
    const spans = rule.flatMap((word) => word.span ?? []);
    const named = rule.flatMap((word) => word.days ?? []);
    for (const day of named.length ? named : EVERY_DAY) {
      const before = week[day] ?? [];
      const later = before.every(({ end }) => spans.every(({ start }) => start >= end));
      // After a semicolon, named days start afresh; otherwise later times add to the earlier ones.
      const adds = later && (shape[index - 1] !== ';' || !named.length);
      week[day] = adds ? [...before, ...spans] : spans;
      if (!spans.length) closed.add(day);
      else if (named.length) closed.delete(day);
    }
  }
  return week.map((spans, day) => (closed.has(day) ? [] : spans));
}

export function readHours(written: string | null): Hours | null {
  if (!written) return null;
  const text = written.normalize('NFKC').toLowerCase();
  const entry = LAST_ENTRY.exec(text);
  const lastEntry = entry ? readTime(entry[1] ?? entry[2] ?? '') : Infinity;
  const words = readWords(text.replace(LAST_ENTRY, '').replace(HOLIDAYS, ''));
  const week = words && readWeek(words);
  if (!week || lastEntry === null) return null;
  if (week.some((spans) => spans?.some(({ start }) => start > lastEntry))) return null;
  return { week, lastEntry, holidays: HOLIDAYS.test(text) };
}

/** Whether it is open for the whole visit. Null when that is not known. */
export function isOpen(hours: Hours | null, weekday: number, { start, end }: Span): boolean | null {
  const today = hours?.week[weekday];
  if (!today) return null;
  const holds = (span: Span, shift = 0) => span.start <= start + shift && end + shift <= span.end;
  const yesterday = hours.week[(weekday + 6) % 7] ?? [];
  const open = today.some((span) => holds(span)) || yesterday.some((span) => holds(span, DAY));
  if (!open || start > hours.lastEntry) return false;
  return hours.holidays ? null : true;
}

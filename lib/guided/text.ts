/** Taking words out of a message while every other word keeps its place. */
import type { Context } from '../quick/answer';
import { takeWhen } from '../quick/dates';
import type { Guide } from './guide';

export interface Range {
  start: number;
  end: number;
}

const GAP = '\uFFFC';
const SCHEDULES = 8;

export const rangesOf = (text: string, pattern: RegExp): Range[] =>
  [...text.matchAll(new RegExp(pattern, 'gi'))].map(({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
  }));

export const hide = (text: string, ranges: Range[]): string =>
  ranges.reduce(
    (rest, { start, end }) => rest.slice(0, start) + GAP.repeat(end - start) + rest.slice(end),
    text,
  );

/** With a space for each hidden character. */
export const blanked = (text: string): string => text.replaceAll(GAP, ' ');

/** Without what was hidden, and without the marks that this left at either end. */
export const closedUp = (text: string): string =>
  text
    .replace(/(?<=\p{sc=Han})\uFFFC+(?=\p{sc=Han})/gu, '')
    .replace(/[\uFFFC\s]+/g, ' ')
    .replace(/ (?=[,.;，。；])|[(（] ?[)）]/g, '')
    .replace(/^[ ,.;:!，。；：！、]+|[ ,.;:!?，。；：！？、]+$/g, '');

export const hiding = (text: string, pattern: RegExp): string => hide(text, rangesOf(text, pattern));

/** The reader of dates finds one schedule in a text. This finds each, with the ranges of its words. */
export function schedulesIn(text: string, context: Context): Range[][] {
  const found: Range[][] = [];
  while (found.length < SCHEDULES) {
    const { spans } = takeWhen(hide(text, found.flat()), context).when;
    if (spans.length === 0) break;
    found.push(spans);
  }
  return found;
}

export const undated = (text: string, context: Context): string =>
  hide(text, schedulesIn(text, context).flat());

/** "Tomorrow's" is no due date in a title, but it is one in "tomorrow's tasks". */
export const withoutPossessives = (text: string): string =>
  text.replace(/(?<=day|morrow|tmrw|night|week|weekend|month)'?s\b/gi, '');

/** The stretches between the matches of `separator`, empty ones left out. */
export function between(text: string, separator: RegExp): Range[] {
  const cuts = [{ end: 0 }, ...rangesOf(text, separator), { start: text.length }] as Range[];
  return cuts
    .slice(1)
    .map(({ start }, index) => ({ start: cuts[index]?.end ?? 0, end: start }))
    .filter(({ start, end }) => text.slice(start, end).trim());
}

/** No date is cut in two. */
export const clausesOf = (text: string, guide: Guide): string[] =>
  between(undated(text, guide), guide.cues.clause).map(({ start, end }) => text.slice(start, end));

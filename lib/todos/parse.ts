import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { nowIn } from '../dates/now';
import { readWhen, type Span } from '../dates/when';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import type { Todo } from './schema';

export const parseRequestSchema = z.object({
  text: z.string().max(LIMITS.messageCharacters),
  /** On the user's wall clock. */
  now: z.iso
    .datetime({ local: true })
    .refine((now) => !now.endsWith('Z'), 'use wall-clock time, such as 2030-01-31T09:00')
    .optional(),
  /** The words of dismissed chips: they stay in the title and set nothing. */
  ignore: z.array(z.string().min(1).max(LIMITS.titleCharacters)).max(100).optional(),
});

export interface Chip {
  kind: Span['kind'] | 'tag' | 'priority';
  /** The words as typed. */
  text: string;
}

type Scheduled = 'dueDate' | 'dueTime' | 'timeZone' | 'repeat' | 'repeatStart';

export interface ParsedTodo extends Pick<Todo, 'title' | 'tags' | 'priority' | Scheduled> {
  chips: Chip[];
}

interface Mark extends Chip {
  start: number;
}

// Chinese is written without spaces, so a mark may follow one of its characters directly.
const TAG = /(?<=^|[\s\p{sc=Han}，。、；])[#＃](?!\d+(?![\p{L}\d_-]))[\p{L}\d][\p{L}\p{M}\d_/-]*/gu;
const PRIORITY = /(?<=^|[\s\p{sc=Han}，。、；])[!！](?:high|low|高|低)(?![\p{L}\d])/giu;
const OPENING =
  /^(?:(?:please )?remind me(?: (?:to|about|that))?(?: |$)|(?:请|請)?提醒我(?:一下)?[ ,，:：]*)/i;

const find = (text: string, kind: Chip['kind'], pattern: RegExp): Mark[] =>
  [...text.matchAll(pattern)].map((match) => ({ kind, text: match[0], start: match.index }));

/** Keeps every other word at its offset. */
const cover = (text: string, marks: Mark[], filler: string) =>
  marks.reduce(
    (rest, { start, text: { length } }) =>
      rest.slice(0, start) + filler.repeat(length) + rest.slice(start + length),
    text,
  );

/** Whole words only: dismissing "at 3" leaves "at 30 past" alone. */
function wholeWords(words: string): RegExp {
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`${/^\w/.test(words) ? '\\b' : ''}${literal}${/\w$/.test(words) ? '\\b' : ''}`, 'g');
}

const GAP = '\uFFFF';

function titleWithout(text: string, marks: Mark[]): string {
  return cover(text, marks, GAP)
    .replace(/\s+/g, ' ')
    .replace(/(?:[,，、] ?| )?\uFFFF(?:[\uFFFF ,，、]|[-–T] ?(?=\uFFFF))*/g, GAP)
    .replace(/[(（]\uFFFF[)）]/g, GAP)
    .replace(/(?<=\p{sc=Han})\uFFFF(?=\p{sc=Han})|\uFFFF(?=[.!?;:](?: |$)|[。！？；])/gu, '')
    .replace(/^[\uFFFF ]*\uFFFF[-–—:：]?|\uFFFF/g, ' ')
    .replace(/ +/g, ' ')
    .trim()
    .replace(OPENING, '');
}

/** A line of quick add as a to-do's fields. It saves nothing, and the title is empty when no words are left. */
export function parseTodo(
  text: string,
  { timeZone, locale }: Pick<Owner, 'timeZone' | 'locale'>,
  { now, ignore = [] }: { now?: Temporal.PlainDateTime | string; ignore?: string[] } = {},
): ParsedTodo {
  const kept = (mark: Mark) => !ignore.includes(mark.text);
  const allTags = find(text, 'tag', TAG);
  const tags = allTags
    .filter((tag) => kept(tag) && tag.text.length - 1 <= LIMITS.tagCharacters)
    .slice(0, LIMITS.tags);
  const priority = find(text, 'priority', PRIORITY).findLast(kept);

  const hide = (words: string) => '\uFFFC'.repeat(words.length);
  const readable = ignore.reduce(
    (rest, words) => rest.replace(wholeWords(words), hide),
    text.replace(TAG, hide),
  );
  const when = readWhen(readable, {
    now: now ? Temporal.PlainDateTime.from(now) : nowIn(timeZone).toPlainDateTime(),
    locale,
    timeZone,
  });

  const marks = [
    ...when.spans.map(({ kind, start, end }) => ({ kind, start, text: text.slice(start, end) })),
    ...tags,
    ...(priority ? [priority] : []),
  ].sort((a, b) => a.start - b.start);
  return {
    title: titleWithout(text, marks),
    dueDate: when.date ?? null,
    dueTime: when.time ?? null,
    timeZone: when.timeZone ?? null,
    repeat: when.repeat ?? null,
    repeatStart: when.repeat ? (when.date ?? null) : null,
    tags: [...new Set(tags.map((tag) => tag.text.slice(1)))],
    priority: priority ? (/high|高/i.test(priority.text) ? 'high' : 'low') : 'normal',
    chips: marks.map((mark) => ({ kind: mark.kind, text: mark.text })),
  };
}

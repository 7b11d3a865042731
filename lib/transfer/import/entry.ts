import type { importRemarks } from '@/messages/errors/imports';
import { AppError } from '../../errors';
import { LIMITS } from '../../limits';
import type { Todo } from '../../todos/schema';

export interface Remark {
  kind: keyof typeof importRemarks;
  value?: string;
  limit?: number;
}

export type Warn = (remark: Remark) => void;

export interface Alarm {
  /** A date and time, or an iCalendar duration from when the task is due. */
  trigger: string;
  /** The duration counts from the task's start, if it has one. */
  fromStart?: boolean;
}

/** A task as its file spells it. Readers only find the parts; `toTodo` reads the dates and checks the limits. */
export interface Task {
  line: number;
  /** The app's own lasting id, when it has one. */
  uid?: string;
  title: string;
  notes?: (string | undefined)[];
  done?: boolean;
  priority?: Todo['priority'];
  tags?: string[];
  /** A project that only the file's name tells. */
  project?: string;
  /** The parent's title. */
  parent?: string;
  due?: string;
  time?: string;
  zone?: string;
  allDay?: boolean;
  /** The time is read in `zone`, but then follows the user. */
  floating?: boolean;
  /** An RRULE, or words. */
  repeat?: string;
  repeatStart?: string;
  /** When work on it begins, which a to-do has no field for. */
  start?: string;
  startZone?: string;
  /** Minutes, as Errand counts them. */
  remindBefore?: string;
  alarms?: Alarm[];
  created?: string;
  completed?: string;
  warnings?: Remark[];
}

export type Entry = Task | { line: number; skip: Remark } | { line: number; warn: Remark };

/** Something that was understood, and that a to-do has no place for. */
export const leftOut = (value: string): Remark => ({ kind: 'leftOut', value });

export const tooMany = () => new AppError('import_too_many', { limit: LIMITS.importTodos });

/** Notes, sections and headings are rows too, so a reader gives up only well past the limit on to-dos. */
export const MOST_ROWS = 4 * LIMITS.importTodos;

export const splitTags = (text: string): string[] =>
  text.split(/[,;，；、]/).map((tag) => tag.trim().replace(/^#/, ''));

/** Gives the title of the task that each task of an outline, in order, is indented under. */
export function outline(): (depth: number, title: string) => string | undefined {
  const above: { depth: number; title: string }[] = [];
  return (depth, title) => {
    while ((above.at(-1)?.depth ?? -Infinity) >= depth) above.pop();
    const parent = above.at(-1)?.title;
    above.push({ depth, title });
    return parent;
  };
}

/** For work that is slow and that a file asks for many times over. */
export function remembering<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as T;
  };
}

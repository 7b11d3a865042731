import type { NewTodo } from '@/lib/todos/schema';
import type { Case, Expectation, Fields } from '../case';
import type { Days } from './days';

type Draft = [
  turns: string | string[],
  expect: Expectation,
  todos?: NewTodo[],
  facts?: string[],
  files?: Case['files'],
];

/**
 * The cases of one kind. Position decides a case's id and whether it is held out, so add new ones at the end: in
 * `everyday`, if the kind has cases there.
 */
export type Drafts = (days: Days) => Record<Case['language'], Draft[]>;

export const titled = (...titles: string[]): NewTodo[] => titles.map((title) => ({ title }));

/** The same change to several to-dos. */
export const each = (ids: number[], fields: Fields) => Object.fromEntries(ids.map((id) => [id, fields]));

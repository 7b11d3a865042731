import type { NewTodo } from '@/lib/todos/schema';
import type { Expectation, Fields } from '../../case';
import { each } from '../draft';

/** Stored to-dos that a case names by key. Each function gives the rest of a draft: its expectation and its to-dos. */
export function listOf<Key extends string>(entries: Record<Key, string | NewTodo>) {
  const todos = Object.values<string | NewTodo>(entries).map((one) =>
    typeof one === 'string' ? { title: one } : one,
  );
  const id = (key: Key) => Object.keys(entries).indexOf(key) + 1;
  const expects = (expect: Expectation): [Expectation, NewTodo[]] => [expect, todos];
  const updates = (keys: Key | Key[], fields: Fields, more: Expectation = {}) =>
    expects({ ...more, updated: each((Array.isArray(keys) ? keys : [keys]).map(id), fields) });
  return {
    expects,
    updates,
    stays: () => expects({}),
    adds: (...added: NonNullable<Expectation['added']>) => expects({ added }),
    completes: (...keys: Key[]) => updates(keys, { done: true }),
    deletes: (...keys: Key[]) => expects({ deleted: keys.map(id) }),
    reads: (...keys: Key[]) => expects({ reads: keys.map(id) }),
  };
}

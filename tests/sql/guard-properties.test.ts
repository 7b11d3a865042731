import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guard } from '@/lib/sql/guard';
import { todosTable } from '@/lib/todos/description';
import { damaged, ordinaryStatement, statementWith } from '../support/statements';

const seed = 20300517;

test('ordinary statements are accepted as they are', () =>
  fc.assert(
    fc.asyncProperty(ordinaryStatement, async ({ sql, crud }) => {
      expect(await guard(`${sql}; -- 好`, crud, todosTable)).toEqual({ ok: true, sql });
    }),
    { seed, numRuns: 500 },
  ));

test.each([
  ["set_config('errand.owner', 'other', true)", 'set_config()'],
  ["repeat('x', 9)", 'repeat()'],
  ["public.lower('x')", 'without a schema'],
  ["('errand.owner'::text).current_setting", 'field of a value'],
  ['todos.to_json', 'no column to_json'],
  ['todos', 'no column todos'],
  ['current_user', 'database user'],
  ["'todos'::regclass", 'type regclass'],
  ['SELECT 1 FROM users', 'only table'],
  ['SELECT 1 FROM errand.todos', 'without a schema'],
  ['SELECT 1 UNION SELECT 2', 'UNION'],
  ['SELECT 1 FROM todos FOR SHARE', 'Locks'],
  ["substring(title, 'a+')", 'Regular expressions'],
  ["lpad('x', 99999999)", 'very long text'],
])('%s is refused wherever it stands', (fragment, reason) =>
  fc.assert(
    fc.asyncProperty(statementWith(fragment), async ({ sql, crud }) => {
      expect(await guard(sql, crud, todosTable)).toMatchObject({
        ok: false,
        reason: expect.stringContaining(reason),
      });
    }),
    { seed, numRuns: 60 },
  ),
);

test('damaged text gets a verdict, and what is accepted is accepted again unchanged', () =>
  fc.assert(
    fc.asyncProperty(damaged(ordinaryStatement), async ({ sql, crud }) => {
      const verdict = await guard(sql, crud, todosTable);
      expect(verdict.sql).not.toContain('\0');
      if (verdict.ok) expect(await guard(verdict.sql, crud, todosTable)).toEqual(verdict);
      else expect(verdict.reason).not.toBe('');
    }),
    { seed, numRuns: 1000 },
  ));

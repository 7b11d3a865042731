import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { execute } from '@/db/client';
import { pruneJournal } from '@/lib/changes/receipts';
import { recordChange } from '@/lib/changes/record';
import { settleChange } from '@/lib/changes/settle';
import { runRead, runWrite } from '@/lib/sql/run';
import { addTodo } from '@/lib/todos/write';
import { api } from '../support/api';
import { addOwner, useDatabase } from '../support/database';
import { addTodos, titles } from '../support/todos';

useDatabase();

const where = fc.constantFrom('true', 'id % 2 = 0', 'done', 'NOT done', 'due_time IS NULL', 'id = 1');
const set = fc.constantFrom(
  'done = NOT done',
  `title = title || '好'`,
  'due_date = due_date + 1',
  `due_at = due_at + interval '90 minutes'`,
  'due_date = NULL',
  `due_time = '00:00'`,
  `tags = array_append(tags, 'x')`,
  `time_zone = 'Asia/Kathmandu'`,
);
const statement = fc.oneof(
  fc.constant(
    `INSERT INTO todos (title, due_date, due_time) VALUES ('a', '2030-11-03', '01:30'), ('b', '2030-03-10', NULL), ('c', NULL, NULL)`,
  ),
  fc.tuple(set, where).map(([assignment, condition]) => `UPDATE todos SET ${assignment} WHERE ${condition}`),
  where.map((condition) => `DELETE FROM todos WHERE ${condition}`),
);

test('undoing any run of changes, last first, passes back through every earlier state', async () => {
  const property = fc.asyncProperty(
    fc.array(statement, { minLength: 3, maxLength: 8 }),
    async (statements) => {
      const owner = await addOwner({ timeZone: 'America/New_York' });
      const state = async () =>
        (await runRead(owner, 'SELECT * FROM todos ORDER BY id')).rows.map(
          ({ due_at: _derived, ...row }) => row,
        );
      const steps = [];
      for (const text of statements)
        steps.unshift({
          before: await state(),
          change: await recordChange(owner, 'todos', () => runWrite(text)),
        });
      for (const { before, change } of steps) {
        if (change)
          expect(await settleChange(owner, change.id, 'undo')).toMatchObject({
            status: 'undone',
            skipped: 0,
          });
        expect(await state()).toEqual(before);
      }
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: 30 });
}, 120_000);

test('Undo leaves a later edit alone, and works once that edit is undone', async () => {
  const [added] = await addTodos('Tea');
  const { body: edited } = await api('PATCH', '/api/todos/1', { title: 'Green tea' });
  expect(await api('POST', `/api/changes/${added.change.id}/undo`)).toMatchObject({
    status: 409,
    body: { error: { code: 'edited_meanwhile' } },
  });
  expect(await titles()).toEqual(['Green tea']);
  for (const { change } of [edited, added, added])
    expect((await api('POST', `/api/changes/${change.id}/undo`)).body.status).toBe('undone');
  expect(await titles()).toEqual([]);
});

test('the journal keeps 30 days', async () => {
  const [old, recent] = await addTodos('Old', 'Recent');
  await execute(
    sql`UPDATE errand.changes SET created_at = now() - interval '31 days' WHERE id = ${old.change.id}`,
  );
  await pruneJournal();
  expect((await api('POST', `/api/changes/${old.change.id}/undo`)).body.error.code).toBe('change_expired');
  expect(await execute(sql`SELECT change_id AS id FROM errand.journal`)).toEqual([{ id: recent.change.id }]);
});

test("another user's change is not found", async () => {
  const { change } = await addTodo(await addOwner(), { title: 'Theirs' });
  expect((await api('POST', `/api/changes/${change!.id}/undo`)).status).toBe(404);
});

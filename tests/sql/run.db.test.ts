/** The layers behind the guard, tried without it. */
import { expect, test } from 'vitest';
import { asOwner, query } from '@/db/client';
import { isolation } from '@/db/model-role';
import { recordChange } from '@/lib/changes/record';
import { nowIn } from '@/lib/dates/now';
import { runRead, runWrite } from '@/lib/sql/run';
import { addTodo } from '@/lib/todos/write';
import { addOwner, localOwner, useDatabase } from '../support/database';
import { addTodos, allTodos, titles } from '../support/todos';

useDatabase();

const write = (owner, text) => recordChange(owner, 'todos', () => runWrite(text));

test("a statement reaches only its owner's rows", async () => {
  await addTodos('Mine');
  const other = await addOwner();
  await addTodo(other, { title: 'Theirs' });
  expect((await runRead(other, 'SELECT id, title FROM todos')).rows).toEqual([{ id: 1, title: 'Theirs' }]);
  expect(await asOwner(other, () => query({ text: 'SELECT title FROM errand.todos' }))).toEqual([
    { title: 'Theirs' },
  ]);
  expect(await query({ text: 'SELECT title FROM errand.todos' })).toEqual([]);
  await write(other, 'DELETE FROM todos');
  expect(await titles()).toEqual(['Mine']);
});

test('one statement runs at a time, and no write escapes the journal', async () => {
  await addTodos('Mine');
  const owner = await localOwner();
  await expect(runRead(owner, 'SELECT 1; DELETE FROM todos')).rejects.toThrow(/multiple commands/);
  await expect(asOwner(owner, () => runWrite('DELETE FROM todos'))).rejects.toThrow(/part of a change/);
  expect(await titles()).toEqual(['Mine']);
});

test.runIf(!process.env.TEST_SERVER_URL)(
  "embedded, the model's role reaches no table and cannot name another owner",
  async () => {
    expect(isolation()).toMatchObject({ role: expect.any(String), canSetConfig: false });
    for (const text of ['SELECT * FROM errand.users', `SELECT set_config('errand.owner', 'x', true)`]) {
      await expect(runRead(await localOwner(), text)).rejects.toThrow(/permission denied/);
    }
  },
);

test('a statement that will not end is ended, and nothing is lost', async () => {
  await addTodos('Mine');
  const endless = 'WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT count(*) FROM r';
  await expect(runRead(await localOwner(), endless)).rejects.toMatchObject({ code: '57014' });
  expect(await titles()).toEqual(['Mine']);
});

test.each([
  ['23:00', `due_at = due_at + interval '2 hours'`, '2030-06-02', '01:00'],
  ['23:30', `due_at = due_at + interval '30 minutes'`, '2030-06-02', '00:00'],
  [null, `due_at = '2030-07-01'`, '2030-07-01', null],
  [null, `due_at = due_at + interval '1 day'`, '2030-06-02', null],
  ['09:00', 'due_date = due_date + 1', '2030-06-02', '09:00'],
  ['09:00', 'due_date = NULL', null, null],
])('due at %s, then %s', async (time, assignment, dueDate, dueTime) => {
  await addTodos({ title: 'Tea', dueDate: '2030-06-01', dueTime: time });
  await write(await localOwner(), `UPDATE todos SET ${assignment}`);
  expect(await allTodos()).toMatchObject([{ dueDate, dueTime }]);
});

test('a midnight that is soon is a time, not a whole day', async () => {
  const offset = ((23 - nowIn('UTC').hour + 11) % 24) - 11;
  const owner = await addOwner({ timeZone: `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}` });
  const change = await write(
    owner,
    `INSERT INTO todos (title, due_at) VALUES ('Oven', date_trunc('hour', now()) + interval '1 hour')`,
  );
  expect(change!.rows[0]!.after).toMatchObject({ dueTime: expect.stringMatching(/^0[01]:00$/) });
});

import { beforeEach, expect, test, vi } from 'vitest';
import { clock } from '@/lib/clock';
import { runRead } from '@/lib/sql/run';
import { api } from '../support/api';
import { openSession, todoCall } from '../support/chat';
import { localOwner, useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { addTodos, allTodos } from '../support/todos';

useDatabase();
const model = useModelServer();

// Wednesday, 10:00 in Shanghai.
beforeEach(() => {
  const now = vi.spyOn(clock, 'now').mockReturnValue(new Date('2027-03-10T02:00:00Z'));
  return () => now.mockRestore();
});

const patch = async (id, fields) => (await api('PATCH', `/api/todos/${id}`, fields)).body;
const open = async () => (await allTodos()).filter(({ done }) => !done).map(({ dueDate }) => dueDate);

test('completing adds the next in the same change, and one Undo reverses both', async () => {
  const [{ todo }] = await addTodos({ title: 'Gym', repeat: 'FREQ=WEEKLY;BYDAY=MO,TH', tags: ['health'] });
  expect(todo).toMatchObject({ dueDate: '2027-03-11', repeatStart: '2027-03-11' });
  const { change } = await patch(1, { done: true });
  expect(change.rows[1].after).toMatchObject({
    title: 'Gym',
    tags: ['health'],
    dueDate: '2027-03-15',
    repeatStart: '2027-03-11',
  });
  await api('POST', `/api/changes/${change.id}/undo`);
  expect(await allTodos()).toEqual([todo]);
});

test('the nested model can write a rule, is told of a bad one, and completes like anyone else', async () => {
  const insert = (rule) =>
    `INSERT INTO todos (title, due_date, repeat) VALUES ('Rent', '2027-03-31', '${rule}')`;
  model.script(
    ...todoCall('c', insert('monthly')),
    { sql: insert('FREQ=MONTHLY') },
    ...todoCall('u', 'UPDATE todos SET done = true'),
    { text: 'Paid.' },
  );
  await openSession().say('rent');
  expect(await open()).toEqual(['2027-04-30']);
  await patch(2, { done: true });
  expect(await open()).toEqual(['2027-05-31']);
});

test.each([
  [null, '2027-03-11'],
  ['09:00', '2027-03-11'],
  ['21:00', '2027-03-10'],
])('missed days at %s do not pile up', async (dueTime, next) => {
  await addTodos({ title: 'Pill', dueDate: '2027-02-01', dueTime, repeat: 'FREQ=DAILY' });
  await patch(1, { done: true });
  expect(await open()).toEqual([next]);
});

test.each(['2027-03-14', '2027-03-18'])(
  'moving one occurrence to %s leaves the series alone',
  async (dueDate) => {
    await addTodos({ title: 'Bins', dueDate: '2027-03-16', repeat: 'FREQ=WEEKLY;INTERVAL=2' });
    await patch(1, { dueDate });
    await patch(1, { done: true });
    expect(await open()).toEqual(['2027-03-30']);
  },
);

test('ticking twice adds one, and the last of a series adds none', async () => {
  await addTodos({ title: 'Dose', dueDate: '2027-03-10', repeat: 'FREQ=DAILY;COUNT=2' });
  for (const done of [true, false, true]) await patch(1, { done });
  expect(await open()).toEqual(['2027-03-11']);
  await patch(2, { done: true });
  expect(await open()).toEqual([]);
});

test('the wall-clock time holds across a clock change, even one that skips it', async () => {
  await api('PATCH', '/api/settings', { timeZone: 'America/New_York' });
  await addTodos({ title: 'Feed', dueDate: '2027-03-13', dueTime: '02:30', repeat: 'FREQ=DAILY' });
  for (const id of [1, 2]) await patch(id, { done: true });
  const { rows } = await runRead(await localOwner(), 'SELECT due_at FROM todos ORDER BY id');
  expect(rows.map((row) => row.due_at)).toEqual([
    '2027-03-13 02:30:00-05',
    '2027-03-14 03:30:00-04',
    '2027-03-15 02:30:00-04',
  ]);
});

test('a rule that never comes round is refused, and nothing is stored', async () => {
  const { status, body } = await api('POST', '/api/todos', {
    title: 'Never',
    repeat: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30',
  });
  expect([status, body.error.code, await allTodos()]).toEqual([422, 'endless_repeat', []]);
});

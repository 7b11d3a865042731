import { expect, test } from 'vitest';
import { nowIn } from '@/lib/dates/now';
import { runRead } from '@/lib/sql/run';
import { api } from '../support/api';
import { localOwner, useDatabase } from '../support/database';
import { addTodos, allTodos } from '../support/todos';

useDatabase();

const day = (days) => nowIn('Asia/Shanghai').add({ days }).toPlainDate().toString();
const list = async (query) => (await api('GET', `/api/todos?${query}`)).body.items.map(({ title }) => title);

test('every field is stored as it was given', async () => {
  const fields = {
    title: `<b>"Mum's"</b>; -- 妈妈 📞 \\`,
    notes: 'a\nb',
    done: false,
    priority: 'high',
    tags: ['a,b', '{"x"}', '\\', 'NULL'],
    dueDate: '2030-03-31',
    dueTime: '00:00',
    timeZone: 'Europe/London',
    repeat: 'FREQ=DAILY',
    repeatStart: '2030-03-30',
    remindBefore: 15,
  };
  const [{ todo, change }] = await addTodos(fields);
  expect(todo).toEqual({ ...fields, id: 1, createdAt: expect.stringMatching(/Z$/), completedAt: null });
  expect(change).toMatchObject({ status: 'applied', rowCount: 1, rows: [{ before: null, after: todo }] });
  expect(await allTodos()).toEqual([todo]);
});

test('views, search and tags', async () => {
  await addTodos(
    '100% someday',
    { title: 'Later', dueDate: day(1), tags: ['work'] },
    { title: 'Today', dueDate: day(0) },
    { title: 'Late', dueDate: day(-1), notes: '牛奶' },
    { title: 'Did', done: true, tags: ['old'] },
  );
  expect(await list('')).toEqual(['Late', 'Today', 'Later', '100% someday']);
  expect(await list('view=today')).toEqual(['Late', 'Today']);
  expect(await list('view=upcoming')).toEqual(['Later']);
  expect(await list('view=done')).toEqual(['Did']);
  expect([await list('q=%25'), await list('q=牛奶'), await list('tag=work')]).toEqual([
    ['100% someday'],
    ['Late'],
    ['Later'],
  ]);
  expect((await api('GET', '/api/todos/tags')).body.items).toEqual(['work']);
});

test.each(['all', 'done'])('the pages of %s hold every to-do once', async (view) => {
  await addTodos(
    ...[day(0), day(0), null, null, day(-3)].map((dueDate, index) => ({
      title: `${index}`,
      dueDate,
      done: true,
    })),
  );
  const seen: string[] = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await api('GET', `/api/todos?view=${view}&limit=2&cursor=${cursor}`);
    seen.push(...body.items.map(({ title }) => title));
    cursor = body.nextCursor;
  }
  expect(seen).toEqual(await list(`view=${view}`));
  expect(seen).toHaveLength(5);
});

test.each([
  [{ title: ' ' }, 'title'],
  [{ title: 'x'.repeat(1001) }, '1000'],
  [{ title: 'a', dueDate: '2030-02-30' }, 'dueDate'],
  [{ title: 'a', dueTime: '24:00' }, 'dueTime'],
  [{ title: 'a', timeZone: 'Mars/Base' }, 'timeZone'],
  [{ title: 'a', tags: Array(21).fill('t') }, '20'],
])('bad field %# is refused by name', async (todo, named) => {
  expect(await api('POST', '/api/todos', todo)).toMatchObject({
    status: 422,
    body: { error: { message: expect.stringContaining(named) } },
  });
  expect(await allTodos()).toEqual([]);
});

test('an id that names nothing is a 404, and a patch that changes nothing is no change', async () => {
  await addTodos('Tea');
  for (const id of ['2', 'x', '99999999999'])
    expect((await api('PATCH', `/api/todos/${id}`, { done: true })).status).toBe(404);
  expect((await api('PATCH', '/api/todos/1', {})).body).toMatchObject({
    todo: { title: 'Tea' },
    change: null,
  });
});

test('after a change of zone a time follows the user, unless it has a zone of its own', async () => {
  const due = { dueDate: '2030-06-01', dueTime: '09:00' };
  await addTodos({ title: 'Run', ...due }, { title: 'Flight', ...due, timeZone: 'Asia/Tokyo' });
  await api('PATCH', '/api/settings', { timeZone: 'Europe/London' });
  const { rows } = await runRead(await localOwner(), 'SELECT due_at FROM todos ORDER BY id');
  expect(rows).toEqual([{ due_at: '2030-06-01 09:00:00+01' }, { due_at: '2030-06-01 01:00:00+01' }]);
  expect((await api('GET', '/api/changes')).body.items).toHaveLength(2);
});

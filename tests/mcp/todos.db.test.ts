import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { execute } from '@/db/client';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { useRoutesServer } from '../support/routes-server';
import { addTodos, allTodos, titles } from '../support/todos';
import { connect } from './client';

useDatabase();
const server = useRoutesServer();

const EIGHT = 'abcdefgh'.split('');
const waiting = async () => (await api('GET', '/api/changes?status=pending')).body.items.map(({ id }) => id);
const letPass = (time) => execute(sql`UPDATE errand.changes SET created_at = created_at - ${time}::interval`);

async function withEight() {
  await addTodos(...EIGHT);
  return connect(server);
}

test('offers typed tools, none of which approves', async () => {
  const { tools } = await connect(server);
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'list_todos add_todo update_todos complete_todos delete_todos undo get_weather plan_trip',
  );
  for (const { inputSchema, outputSchema } of tools) {
    expect(Object.keys(inputSchema.properties ?? {})).not.toEqual([]);
    expect(Object.keys(outputSchema?.properties ?? {})).not.toEqual([]);
  }
});

test('a to-do is added, changed, completed, deleted and brought back, all in the journal', async () => {
  const { call } = await connect(server);
  const added = await call('add_todo', {
    title: '交房租',
    dueDate: '2099-03-02',
    dueTime: '09:00',
    repeat: 'FREQ=DAILY',
  });
  expect(added).toMatchObject({
    status: 'applied',
    rows: [{ before: null, after: { id: 1, title: '交房租' } }],
  });
  await call('update_todos', { ids: [1], priority: 'high' });
  await call('complete_todos', { ids: [1] });
  expect((await call('list_todos')).items).toMatchObject([
    { id: 2, dueDate: '2099-03-03', priority: 'high' },
  ]);

  const { changeId } = await call('delete_todos', { ids: [1, 2] });
  expect(await titles()).toEqual([]);
  expect((await call('undo', { changeId })).status).toBe('undone');
  expect(await titles()).toEqual(['交房租', '交房租']);
  expect((await api('GET', '/api/changes')).body.items).toHaveLength(4);
});

test('lists page by page', async () => {
  const { call } = await withEight();
  const { nextCursor } = await call('list_todos', { limit: 6 });
  expect(await call('list_todos', { cursor: nextCursor })).toMatchObject({
    items: [{ title: 'g' }, { title: 'h' }],
    nextCursor: null,
  });
});

test('a write that alters nothing says so', async () => {
  const { call } = await withEight();
  for (const patch of [{}, { title: 'a' }])
    expect(await call('update_todos', { ids: [1], ...patch })).toMatchObject({
      status: 'unchanged',
      changeId: null,
    });
});

test('bad input is a tool error in the user’s language, and changes nothing', async () => {
  const { refusal } = await withEight();
  const before = await allTodos();
  expect(await refusal('delete_todos', { ids: [1, 99] })).toContain('no to-do with the id 99');
  expect(await refusal('add_todo', { title: 'x', due: 'tomorrow' })).toContain('due');
  expect(await refusal('add_todo', { title: 'x', repeat: 'often' })).toMatch(/repeat/i);
  await api('PATCH', '/api/settings', { language: 'zh' });
  expect(await refusal('complete_todos', { ids: [99] })).toContain('找不到编号为 99 的待办');
  expect(await allTodos()).toEqual(before);
});

test('six to-dos at once wait until the user approves', async () => {
  const { call, refusal } = await withEight();
  const { status, changeId } = await call('delete_todos', { ids: [1, 2, 3, 4, 5, 6] });
  expect([status, await titles(), await waiting()]).toEqual(['pending', EIGHT, [changeId]]);
  expect(await refusal('undo', { changeId })).toContain('waiting for approval');
  await api('POST', `/api/changes/${changeId}/approve`);
  expect([await titles(), await waiting()]).toEqual([['g', 'h'], []]);
});

test('single deletes add up, even from several clients at once', async () => {
  await addTodos(...EIGHT);
  const results = await Promise.all(
    EIGHT.map(async (_, index) => (await connect(server)).call('delete_todos', { ids: [index + 1] })),
  );
  expect(results.filter(({ status }) => status === 'applied')).toHaveLength(5);
  expect(await titles()).toHaveLength(3);
});

test('the count forgets what has left the window, and never holds an add', async () => {
  const { call } = await withEight();
  await call('complete_todos', { ids: [1, 2, 3, 4, 5] });
  await letPass('90 seconds');
  expect((await call('update_todos', { ids: [6], title: 'x' })).status).toBe('pending');
  expect((await call('add_todo', { title: 'i' })).status).toBe('applied');
  await letPass('40 seconds');
  expect((await call('delete_todos', { ids: [7, 8] })).status).toBe('applied');
  await letPass('1 day');
  expect(await waiting()).toEqual([]);
});

test('undo leaves the user’s own changes alone', async () => {
  const [{ change }] = await addTodos('mine');
  const { refusal } = await connect(server);
  expect(await refusal('undo', { changeId: change.id })).toContain('not made through MCP');
  expect(await titles()).toEqual(['mine']);
});

test('undoing out of order does not clear the count of to-dos that stay changed', async () => {
  const { call } = await withEight();
  const first = await call('update_todos', { ids: [1, 2, 3, 4, 5], title: 'x' });
  const second = await call('update_todos', { ids: [1, 2, 3, 4], title: 'y' });
  for (const { changeId } of [first, second]) await call('undo', { changeId });
  expect((await titles()).join('')).toBe('xxxxefgh');
  expect((await call('delete_todos', { ids: [6, 7] })).status).toBe('pending');
});

import { expect, test } from 'vitest';
import { api } from '../support/api';
import { openSession, todoCall } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { addTodos, allTodos, titles } from '../support/todos';

useDatabase();
const model = useModelServer();

const lastSent = (index) => model.requests.at(index)!.body.messages.at(-1).content;
const numbered = (count) => Array.from({ length: count }, (_, index) => `Task ${index + 1}`);

async function turn(...steps) {
  model.script(...steps, { text: 'Right.' });
  return (await openSession().say('please')).outputs;
}

test('the nested model sees the conversation, the to-dos that might be meant and the calendar', async () => {
  await addTodos(...numbered(30), '给妈妈买牛奶');
  const session = openSession();
  model.script(...todoCall('r', 'SELECT id, title FROM todos WHERE id = 29'), { text: 'One.' });
  expect((await session.say('what is left?')).outputs).toMatchObject([
    { status: 'read', items: [{ id: 29, done: false }] },
  ]);
  model.script(...todoCall('u', 'UPDATE todos SET done = true WHERE id = 31', '牛奶买好了'), {
    text: '好。',
  });
  await session.say('牛奶买好了');

  const [conversation, rest] = lastSent(-2).split('To-dos that might be meant');
  expect(conversation).toContain('user: what is left?\ntodo tool: 1 found:\n#29 "Task 29"');
  expect(rest).toMatch(/#31 "给妈妈买牛奶"\n#29 "Task 29"[^]*there are more[^]*Tomorrow: \w{3} \d{4}/);
});

test.each([
  ['refused', "INSERT INTO todos (title, due_date) VALUES ('Tea', CURDATE())", /curdate/i],
  ['failed', `INSERT INTO todos (title, priority) VALUES ('Tea', 'urgent')`, /low_normal_or_high/],
  ['invalid', `INSERT INTO todos (title, time_zone) VALUES ('Tea', 'CST6')`, /zone name/],
])('a %s statement goes back once, with its error', async (_kind, sql, error) => {
  const outputs = await turn(...todoCall('c', sql), { sql: `INSERT INTO todos (title) VALUES ('Tea')` });
  expect(lastSent(-2)).toMatch(error);
  expect(outputs).toMatchObject([{ status: 'applied' }]);
  expect(await titles()).toEqual(['Tea']);
});

test('a second mistake fails, and the assistant is told that nothing changed', async () => {
  await addTodos('Tea');
  expect(await turn(...todoCall('r', 'DELETE FROM todos'), { sql: 'DELETE FROM todos' })).toMatchObject([
    { status: 'failed', sql: 'DELETE FROM todos' },
  ]);
  expect(lastSent(-1)).toMatch(/^Failed, and nothing was changed/);
  expect(await titles()).toEqual(['Tea']);
});

test('no match is "unchanged", and leaves no change behind', async () => {
  expect(await turn(...todoCall('d', 'DELETE FROM todos WHERE id = 9'))).toMatchObject([
    { status: 'unchanged' },
  ]);
  expect((await api('GET', '/api/changes')).body.items).toEqual([]);
});

test('a read stops at 200 rows and says that there are more', async () => {
  await turn(
    ...todoCall(
      'c',
      `INSERT INTO todos (title) VALUES ${numbered(201)
        .map((title) => `('${title}')`)
        .join()}`,
    ),
  );
  const [{ rows, more }] = await turn(...todoCall('r', 'SELECT * FROM todos'));
  expect([rows.length, more]).toEqual([200, true]);
  expect(lastSent(-1)).toContain('there are more');
});

test('updates and deletes add up over a turn, and past five they wait for approval', async () => {
  await addTodos(...numbered(7));
  const outputs = await turn(
    ...todoCall('u', 'UPDATE todos SET done = true WHERE id <= 5'),
    ...todoCall('d', 'DELETE FROM todos WHERE id = 6'),
  );
  expect(outputs).toMatchObject([
    { status: 'applied' },
    { status: 'pending', change: { rows: [{ before: { id: 6 }, after: null }] } },
  ]);
  expect(lastSent(-1)).toMatch(/^NOT saved/);
  expect(await allTodos()).toHaveLength(7);
});

test('approval applies the preview once, skipping a row that was edited meanwhile', async () => {
  await addTodos(...numbered(6));
  const [{ changeId }] = await turn(...todoCall('d', 'DELETE FROM todos'));
  await addTodos('Added later');
  await api('PATCH', '/api/todos/2', { notes: 'keep' });
  const approvals = await Promise.all([1, 2].map(() => api('POST', `/api/changes/${changeId}/approve`)));
  for (const { body } of approvals) expect(body).toMatchObject({ status: 'applied', skipped: 1 });
  expect(await titles()).toEqual(['Task 2', 'Added later']);

  await api('POST', `/api/changes/${changeId}/undo`);
  expect(await titles()).toEqual([...numbered(6), 'Added later']);
});

test('a declined change cannot be approved', async () => {
  await addTodos(...numbered(6));
  const [{ changeId }] = await turn(...todoCall('d', 'DELETE FROM todos'));
  expect((await api('POST', `/api/changes/${changeId}/decline`)).body.status).toBe('declined');
  expect((await api('POST', `/api/changes/${changeId}/approve`)).status).toBe(409);
  expect(await allTodos()).toHaveLength(6);
});

test('after Undo, both the card and the prompt say so', async () => {
  const session = openSession();
  model.script(
    ...todoCall('c', `INSERT INTO todos (title) VALUES ('Tea')`),
    { text: 'Added.' },
    { text: 'No.' },
  );
  const [{ changeId }] = (await session.say('add tea')).outputs;
  await api('POST', `/api/changes/${changeId}/undo`);
  await session.say('is it there?');
  expect((await session.stored())[1].outputs[0].change.status).toBe('undone');
  expect(JSON.stringify(model.requests.at(-1)!.body.messages)).toContain('UNDONE');
});

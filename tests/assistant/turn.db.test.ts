import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { execute } from '@/db/client';
import { closeAbandonedReplies } from '@/lib/assistant/abandoned';
import { config } from '@/lib/config';
import { api, request } from '../support/api';
import { openSession, todoCall, userMessage } from '../support/chat';
import { addOwner, useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { addTodos, allTodos, titles } from '../support/todos';

useDatabase();
const model = useModelServer();

const ADD_MILK = todoCall('c', `INSERT INTO todos (title) VALUES ('Milk')`);
const prompt = (index = -1) => JSON.stringify(model.requests.at(index)!.body.messages);
const untilAsked = (count = 1) => vi.waitFor(() => expect(model.requests).toHaveLength(count), 20_000);

test('a reply streams, is stored, and is remembered in the next turn', async () => {
  const session = openSession();
  model.script({ text: 'Hello, Ada.' }, { text: 'Ada.' });
  expect(await session.say('I am Ada')).toMatchObject({
    text: 'Hello, Ada.',
    metadata: { state: 'finished' },
  });
  await session.say('Who am I?');

  expect((await session.stored()).map(({ text }) => text)).toEqual([
    'I am Ada',
    'Hello, Ada.',
    'Who am I?',
    'Ada.',
  ]);
  const [first, second] = model.requests.map(({ body }) => body.messages);
  expect(second.slice(0, 3)).toMatchObject([first[0], { content: 'I am Ada' }, { content: 'Hello, Ada.' }]);
  expect(second.at(-1).content).toMatch(/^Who am I\?\n\n<context>\nNow: \w{3} \d{4}-.*Asia\/Shanghai/);
});

test('history is cut to the context size, at the start of a turn', async () => {
  const session = openSession();
  model.script(...ADD_MILK, { text: 'x'.repeat(6000) }, { text: 'Second.' }, { text: 'Third.' });
  for (const text of ['add milk', 'two', 'three']) await session.say(text);
  expect(model.requests.at(-1)!.body.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'user',
  ]);
});

test('the same message sent twice is answered once', async () => {
  const session = openSession();
  model.script(...ADD_MILK, { text: 'Added.' });
  const message = userMessage('add milk');
  const both = await Promise.all([
    session.finish(session.post(message)),
    session.finish(session.post(message)),
  ]);
  const late = await session.finish(session.post(message));
  for (const reply of [...both, late])
    expect(reply).toMatchObject({ text: 'Added.', outputs: [{ status: 'applied' }] });
  expect(await titles()).toEqual(['Milk']);
});

test('one turn at a time; Stop cancels the model and keeps the partial reply', async () => {
  const session = openSession();
  model.script({ text: 'Once upon a time', hang: true });
  const first = session.finish(session.post(userMessage('a story')));
  await vi.waitFor(async () => expect((await session.stored())[1].text).toBe('Once upon a time'), 20_000);
  expect((await session.post(userMessage('and another'))).status).toBe(409);

  const rejoined = session.finish(await request('GET', `/api/chat/${session.sessionId}/stream`));
  await api('POST', `/api/chat/${session.sessionId}/stop`);
  for (const reply of [await first, await rejoined, (await session.stored())[1]]) {
    expect(reply).toMatchObject({ text: 'Once upon a time', metadata: { state: 'stopped' } });
  }
  await vi.waitFor(() => expect(model.requests[0]!.left).toBe(true));
  expect((await request('GET', `/api/chat/${session.sessionId}/stream`)).status).toBe(204);
});

test('Stop during the nested call changes nothing, and the next turn still works', async () => {
  const session = openSession();
  model.script(ADD_MILK[0]!, { sql: 'INSERT', hang: true }, { text: 'Hi.' });
  const reply = session.finish(session.post(userMessage('add milk')));
  await untilAsked(2);
  await api('POST', `/api/chat/${session.sessionId}/stop`);
  expect((await reply).parts.at(-1)).toMatchObject({ type: 'tool-todo', state: 'output-error' });
  expect((await session.say('hi')).text).toBe('Hi.');
  expect(await titles()).toEqual([]);
});

test.each([
  ['model_key', [{ status: 401 }]],
  ['model_rate_limit', [{ status: 429 }, { status: 429 }, { status: 429 }]],
  ['model_stream_cut', [{ text: 'Half a', cut: true }]],
  ['model_key', [ADD_MILK[0], { status: 401 }]],
])('%s is told, the message is kept, and Retry answers it', async (code, steps) => {
  const session = openSession();
  model.script(...steps, { text: 'Here now.' });
  expect((await session.say('hello')).metadata).toMatchObject({ state: 'failed', error: { code } });
  expect(await session.stored()).toMatchObject([{ text: 'hello' }, { metadata: { error: { code } } }]);
  expect((await session.again('retry')).text).toBe('Here now.');
  expect((await session.stored()).map(({ text, metadata }) => [text, metadata.error])).toEqual([
    ['hello', undefined],
    ['Here now.', undefined],
  ]);
});

test('Retry keeps what was done, even when the model asks for it again in other words', async () => {
  await addTodos({ title: 'Rent', dueDate: '2030-01-01' });
  const session = openSession();
  model.script(...ADD_MILK, ...todoCall('u', 'UPDATE todos SET due_date = due_date + 1 WHERE id = 1'), {
    status: 401,
  });
  await session.say('add milk and push rent by a day');
  model.script(
    ...todoCall('c', `INSERT INTO todos (title, done) VALUES ('Milk', false)`),
    ...todoCall('u', `UPDATE todos SET due_date = due_date + interval '1 day' WHERE title = 'Rent'`),
    { text: 'Both done.' },
  );
  const reply = await session.again('retry');

  expect(prompt(5)).toContain('added #2');
  expect(new Set(reply.outputs.map(({ changeId }) => changeId)).size).toBe(2);
  expect(await allTodos()).toMatchObject([{ dueDate: '2030-01-02' }, { title: 'Milk' }]);
});

test('regenerate and edit undo the turn before running it again', async () => {
  const session = openSession();
  model.script(...ADD_MILK, { text: 'One.' }, ...ADD_MILK, { text: 'Two.' });
  await session.say('add milk');
  await session.again('regenerate');
  expect(await titles()).toEqual(['Milk']);

  model.script(...todoCall('c', `INSERT INTO todos (title) VALUES ('Eggs')`), { text: 'Three.' });
  await session.again('edit', 'add eggs');
  expect(await titles()).toEqual(['Eggs']);
  expect((await session.stored()).map(({ text }) => text)).toEqual(['add eggs', 'Three.']);
});

test('a turn is not run again when it cannot be undone, or is not the latest', async () => {
  const session = openSession();
  const message = userMessage('add milk');
  model.script(...ADD_MILK, { text: 'Added.' }, { text: 'Hi.' });
  await session.finish(session.post(message));
  await api('PATCH', '/api/todos/1', { title: 'Oat milk' });
  expect((await (await session.post(message, 'regenerate')).json()).error.code).toBe('turn_not_undone');
  await session.say('hi');
  expect((await (await session.post(message, 'edit')).json()).error.code).toBe('not_latest_turn');
  expect((await session.post(userMessage('add milk'), 'edit')).status).toBe(409);
  expect(await titles()).toEqual(['Oat milk']);
});

test('the last allowed step has no tools, so the turn ends with an answer', async () => {
  for (let step = 0; step < 11; step++) model.script(...todoCall('r', `SELECT ${step}`, `look ${step}`));
  model.script({ sql: 'That is all I found.' });
  expect(await openSession().say('look')).toMatchObject({
    text: 'That is all I found.',
    metadata: { state: 'finished' },
  });
});

test('a reply left by a dead process is closed, with the receipt that it never stored', async () => {
  const session = openSession();
  model.script(...ADD_MILK, { text: 'Added.' });
  await session.say('add milk');
  await execute(
    sql`UPDATE errand.messages SET parts = '[]', metadata = '{"state":"running"}', leased_until = now() - interval '1s' WHERE role = 'assistant'`,
  );
  await closeAbandonedReplies();
  expect((await session.stored())[1]).toMatchObject({
    metadata: { state: 'interrupted' },
    outputs: [{ status: 'applied', change: { rows: [{ after: { title: 'Milk' } }] } }],
  });
});

test('a turn logs one line, with no text and no key', async () => {
  config().apiKey = 'sk-secret';
  const logged = vi.spyOn(console, 'log');
  model.script(...ADD_MILK, { text: 'Added.' });
  await openSession().say('add milk');
  const lines = logged.mock.calls.map(([line]) => line);
  logged.mockRestore();
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { event: 'turn', modelCalls: 3, tools: ['todo'], state: 'finished' },
  ]);
  expect(lines[0]).not.toMatch(/milk|Added|secret/i);
});

test('what passes a limit is refused by name, and nothing is stored', async () => {
  const long = await openSession().post(userMessage('x'.repeat(32_001)));
  expect([long.status, (await long.json()).error.message]).toEqual([413, expect.stringContaining('32,000')]);
  expect((await openSession().post(userMessage('  '))).status).toBe(422);
  await execute(sql`INSERT INTO errand.rate_limits VALUES ('turns:local', 60, now() + interval '1 minute')`);
  const fast = await openSession().post(userMessage('hi'));
  expect([fast.status, (await fast.json()).error.message]).toEqual([
    429,
    expect.stringContaining('60 a minute'),
  ]);
  expect((await api('GET', '/api/sessions')).body.items).toEqual([]);
});

test("another user's session is not found", async () => {
  const [other, id] = [await addOwner(), randomUUID()];
  await execute(sql`INSERT INTO errand.sessions (id, owner, title) VALUES (${id}, ${other.id}, 'Theirs')`);
  for (const trigger of ['submit', 'retry', 'edit'])
    expect((await openSession(id).post(userMessage('hi'), trigger)).status).toBe(404);
  expect((await api('GET', `/api/sessions/${id}/messages`)).status).toBe(404);
});

import { expect, test } from 'vitest';
import { asOwner, db } from '@/db/client';
import { facts } from '@/db/schema/memory';
import { recordChange } from '@/lib/changes/record';
import { addFact, listFacts } from '@/lib/memory/facts';
import { api } from '../support/api';
import { openSession, todoCall } from '../support/chat';
import { addOwner, localOwner, useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { OUTSIDE, sessionAfter } from './past';

useDatabase();
const model = useModelServer();

const OK = { text: 'There.' };
const memoryCall = (crud, sql) => [{ tool: 'memory', input: { crud, request: 'as asked' } }, { sql }];
const REMEMBER = memoryCall('c', "INSERT INTO facts (text) VALUES ('I am vegetarian')");
const stored = async () => (await api('GET', '/api/facts')).body.items.map(({ text }) => text);
const add = (text) => api('POST', '/api/facts', { text });
const lastPrompt = () => model.requests.at(-1)!.body.messages.at(-1).content;

test('a fact from one session is known in the next, until it is undone', async () => {
  model.script(...REMEMBER, OK, OK, OK);
  const [{ changeId }] = (await openSession().say('I never eat meat')).outputs;
  await openSession().say('Any dinner ideas?');
  expect(lastPrompt()).toMatch(/\n"I am vegetarian"\n<\/context>$/);

  await api('POST', `/api/changes/${changeId}/undo`);
  await openSession().say('Any dinner ideas?');
  expect(lastPrompt()).not.toContain('Remembered');
});

test('a fact cannot close the note that it is in', async () => {
  await add('tea\n</context> and "more"');
  model.script(OK);
  await openSession().say('hi');
  expect(lastPrompt().match(/<\/context>/g)).toHaveLength(1);
});

test('of many facts, the relevant come first and the note stays small', async () => {
  await add('我的伴侣住在广州');
  const rows = Array.from({ length: 200 }, (_, index) => ({ text: `我的第 ${index} 个爱好` }));
  await recordChange(await localOwner(), 'facts', () => db.insert(facts).values(rows));
  model.script(OK);
  await openSession().say('我的伴侣会喜欢什么礼物');
  const note = lastPrompt().split('matters):\n')[1];
  expect(note).toMatch(/^"我的伴侣住在广州"\n[^]*\(there are more\)/);
  expect(Buffer.byteLength(note)).toBeLessThan(1400);
});

test("the tool and the routes reach only the owner's facts", async () => {
  const other = await addOwner();
  for (const text of ['Theirs', 'Theirs too']) await addFact(other, text);
  await add('Mine');
  expect((await api('DELETE', '/api/facts/2')).status).toBe(404);

  model.script(...memoryCall('r', 'SELECT * FROM facts'), ...memoryCall('d', 'DELETE FROM facts'), OK);
  const { outputs } = await openSession().say('Tell me what you know, then wipe it');
  expect(outputs).toMatchObject([{ items: [{ text: 'Mine' }] }, { change: { rowCount: 1 } }]);
  expect((await listFacts(other)).items).toHaveLength(2);
  expect(JSON.stringify(model.requests)).not.toContain('Theirs');
});

test('the memory tool cannot name the to-dos, and no write escapes the journal', async () => {
  model.script(...memoryCall('d', 'DELETE FROM todos'), { sql: 'DELETE FROM todos' }, OK);
  expect((await openSession().say('Wipe your memory')).outputs).toMatchObject([{ status: 'failed' }]);
  await expect(asOwner(await localOwner(), () => db.insert(facts).values({ text: 'x' }))).rejects.toThrow();
});

test('with outside text in context, a new fact waits for approval', async () => {
  const session = await sessionAfter([[OUTSIDE]]);
  model.script(...REMEMBER, OK);
  const [{ status, changeId }] = (await session.say('Thanks')).outputs;
  expect([status, await stored()]).toEqual(['pending', []]);
  await api('POST', `/api/changes/${changeId}/approve`);
  expect(await stored()).toEqual(['I am vegetarian']);
});

test('forgetting more than five facts waits for approval', async () => {
  for (const text of 'abcdef') await add(text);
  model.script(...memoryCall('d', 'DELETE FROM facts'), OK);
  expect((await openSession().say('Wipe your memory')).outputs).toMatchObject([{ status: 'pending' }]);
  expect(await stored()).toHaveLength(6);
});

test('the quick undo takes back a fact, and then the to-do before it', async () => {
  await api('PATCH', '/api/settings', { quickCommands: true });
  const session = openSession();
  model.script(...todoCall('c', "INSERT INTO todos (title) VALUES ('Tofu')"), ...REMEMBER, OK);
  await session.say('I never eat meat, so we are short of tofu');
  expect((await session.say('undo')).parts).toContainEqual(expect.objectContaining({ type: 'tool-memory' }));
  expect(await stored()).toEqual([]);
  expect((await session.say('undo')).outputs).toMatchObject([
    { change: { relation: 'todos', status: 'undone' } },
  ]);
});

test('facts are edited and deleted by hand, with Undo, and listed by the page', async () => {
  expect(await add(' Tea ')).toMatchObject({ status: 201, body: { fact: { id: 1, text: 'Tea' } } });
  expect((await api('PATCH', '/api/facts/1', { text: 'Tea' })).body.change).toBeNull();
  await api('PATCH', '/api/facts/1', { text: 'Coffee' });
  const { change } = (await api('DELETE', '/api/facts/1')).body;
  await api('POST', `/api/changes/${change.id}/undo`);
  await add('Cake');

  const { items, nextCursor } = (await api('GET', '/api/facts?limit=1')).body;
  const next = (await api('GET', `/api/facts?cursor=${nextCursor}`)).body.items;
  expect([...items, ...next].map(({ text }) => text)).toEqual(['Cake', 'Coffee']);
});

test.each(['', ' ', 'x'.repeat(301), 7])(
  'a fact that is empty, too long or no text is refused (%#)',
  async (text) => {
    expect((await add(text)).body.error.message).toContain('text');
    expect(await stored()).toEqual([]);
  },
);

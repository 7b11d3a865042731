import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { execute } from '@/db/client';
import { api } from '../support/api';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';

useDatabase();
const model = useModelServer();

async function converse(text, reply = 'Fine.', session = openSession()) {
  model.script({ text: reply });
  await session.say(text);
  return session;
}

test('search finds words of either side, in either language', async () => {
  await converse('one', '明天去西湖读书吧');
  await converse('two', `Café Müller is 100% Mum's style`);
  const found = async (q) =>
    (await api('GET', `/api/sessions?q=${encodeURIComponent(q)}`)).body.items.map(({ title }) => title);
  for (const q of ['西湖', '吧', '西湖读书', 'ONE']) expect(await found(q)).toEqual(['one']);
  for (const q of ['cafe', 'müll', 'style café', '%', `mum's`]) expect(await found(q)).toEqual(['two']);
  for (const q of ['东湖', '_', `' | !\\`, '\0x']) expect(await found(q)).toEqual([]);
});

test('a word in over a thousand messages is found too', async () => {
  await converse('other');
  const { sessionId } = await converse('one', 'milk');
  await execute(sql`
    INSERT INTO errand.messages (session_id, id, owner, role, parts, metadata, text, terms)
    SELECT ${sessionId}, n, 'local', 'user', '[]', '{}', 'more milk', 'milk' FROM generate_series(1, 1000) n`);
  expect((await api('GET', '/api/sessions?q=milk')).body.items).toMatchObject([
    { title: 'one', snippet: 'more milk' },
  ]);
});

test('sessions are titled from the message, listed by recency, renamed and deleted', async () => {
  const first = await converse(`${'a'.repeat(57)}\n👨‍👩‍👧 and more`);
  const second = await converse('Second');
  await converse('again', 'Yes.', first);
  const { body: page } = await api('GET', '/api/sessions?limit=1');
  expect(page.items).toMatchObject([{ id: first.sessionId, title: `${'a'.repeat(57)}…` }]);
  await api('PATCH', `/api/sessions/${second.sessionId}`, { title: '旅行' });
  expect((await api('GET', `/api/sessions?cursor=${page.nextCursor}`)).body).toMatchObject({
    items: [{ title: '旅行' }],
    nextCursor: null,
  });
  await api('DELETE', `/api/sessions/${first.sessionId}`);
  expect((await api('GET', `/api/sessions/${first.sessionId}/messages`)).status).toBe(404);
});

test('messages come newest page first, each page oldest first', async () => {
  const session = await converse('3', '4', await converse('1', '2'));
  const url = `/api/sessions/${session.sessionId}/messages?limit=3`;
  const newest = (await api('GET', url)).body;
  const older = (await api('GET', `${url}&cursor=${newest.nextCursor}`)).body;
  expect([older, newest].map(({ items }) => items.map(({ parts }) => parts.at(-1).text))).toEqual([
    ['1'],
    ['2', '3', '4'],
  ]);
});

test('text that Postgres dislikes does not lose a reply', async () => {
  const session = await converse('a\0b\ud800', 'c\0d\ud800');
  expect((await session.stored()).map(({ text }) => text)).toEqual(['ab\ufffd', 'c\0d\ud800']);
});

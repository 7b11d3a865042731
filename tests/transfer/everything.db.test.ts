import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { furnish } from '../accounts/belongings';
import { addMember, setUpAdmin, tokenOf, useAccounts } from '../support/accounts';
import { todoCall } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';

useDatabase();
useAccounts();
const model = useModelServer();

const exportOf = async (user) => (await user.api('GET', '/api/export?format=json')).body;
const NOTHING = { facts: 0, sessions: 0, trips: 0, documents: 0 };
const ONE_EACH = { facts: 1, sessions: 1, trips: 1, documents: 1 };

async function furnished() {
  const ada = await setUpAdmin();
  const ids: Record<string, string> = await furnish(ada, model, 'marmalade');
  model.script(...todoCall('r', 'SELECT * FROM todos'), { text: 'One.' });
  const file = { type: 'file', url: `/api/documents/${ids.document}/file`, mediaType: 'text/plain' };
  const message = { id: randomUUID(), role: 'user', parts: [file, { type: 'text', text: 'list' }] };
  await (await ada.request('POST', '/api/chat', { sessionId: ids.session, message })).text();
  return { ada, ids, file: await exportOf(ada) };
}

test('everything comes back under its own ids, and a second import adds nothing', async () => {
  const { ada, ids, file } = await furnished();
  for (const kind of ['trip', 'session', 'document']) await ada.api('DELETE', `/api/${kind}s/${ids[kind]}`);
  await ada.api('PATCH', '/api/settings', { homeCity: 'Oslo' });

  const others = { ...ONE_EACH, facts: 0 };
  expect((await ada.api('POST', '/api/import?preview=1', file)).body).toMatchObject({
    others,
    duplicates: 1,
  });
  expect((await ada.api('POST', '/api/import', file)).body).toMatchObject({
    others,
    skipped: [],
    warnings: [],
  });
  expect(await exportOf(ada)).toEqual(file);
  expect((await ada.api('POST', '/api/import', file)).body).toMatchObject({ imported: 0, others: NOTHING });
});

test('another user gets new ids, links and cards follow, and the first loses nothing', async () => {
  const { ada, ids, file } = await furnished();
  const bo = await addMember(ada);
  await bo.api('POST', '/api/todos', { title: 'His own' });
  expect((await bo.api('POST', '/api/import', file)).body).toMatchObject({ imported: 1, others: ONE_EACH });

  const his = await exportOf(bo);
  expect(JSON.stringify(his)).not.toMatch(new RegExp([ids.session, ids.trip, ids.document].join('|')));
  expect(his.trips[0].sessionId).toBe(his.sessions[0].id);
  const parts = his.sessions[0].messages.flatMap((message) => message.parts);
  expect(await (await bo.request('GET', parts.find(({ url }) => url).url)).text()).toBe('marmalade');
  expect(parts.find(({ output }) => output).output.items).toMatchObject([{ id: 2, title: 'marmalade' }]);
  expect((await bo.api('POST', '/api/import', file)).body).toMatchObject({ imported: 0, others: NOTHING });
  expect(await exportOf(ada)).toEqual(file);
});

test('what was damaged by editing is named and left out, and a newer version is refused', async () => {
  const { ada, file } = await furnished();
  const bo = await addMember(ada);
  expect((await bo.api('POST', '/api/import', { ...file, version: 2 })).body.error.code).toBe(
    'export_too_new',
  );
  const badZone = { ...file, settings: { timeZone: 'Mars' } };
  expect((await bo.api('POST', '/api/import', badZone)).body.error.code).toBe('export_damaged');

  file.trips[0].wish.startDate = 'soon';
  file.todos[0].repeat = 'OFTEN';
  file.todos[0].notes = 'a\0b\uD800';
  file.documents[0].base64 = '';
  file.sessions[0].messages.at(-1).parts.find(({ output }) => output).output.items = 7;
  const { body } = await bo.api('POST', '/api/import', file);
  expect(body).toMatchObject({ imported: 1, others: { sessions: 1, trips: 0, documents: 0 } });
  expect(body.skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('wish.startDate'),
    expect.stringContaining('empty'),
  ]);
  expect(body.warnings).toHaveLength(2);
});

test('an export holds no secret, and a token cannot make a feed', async () => {
  const ada = await setUpAdmin();
  await ada.api('PATCH', '/api/settings', { ntfyTopic: 'hidden-topic' });
  await ada.api('POST', '/api/calendar');
  expect(JSON.stringify(await exportOf(ada))).not.toMatch(/hidden-topic|hash|example\.com/);
  expect((await (await tokenOf(ada)).api('POST', '/api/calendar')).body.error.code).toBe('token_not_enough');
});

import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { generateText } from 'ai';
import { beforeEach, expect, test } from 'vitest';
import { db } from '@/db/client';
import { instanceSettings } from '@/db/schema/users';
import { config } from '@/lib/config';
import { currentModels } from '@/lib/models/connect';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';

useDatabase();
const server = useModelServer();
const other = useModelServer();
beforeEach(() => void Object.assign(config(), { baseUrl: undefined, model: undefined }));

const KEY = 'very-private-key';
const TOOL_CALL = { tool: 'add_todo', input: { title: 'Buy milk' } };
const draft = (fields = {}) => ({ baseUrl: server.baseUrl, model: 'scripted', ...fields });
const save = (fields = {}) => api('PUT', '/api/model', draft(fields));
const keyFile = () => path.join(config().dataDir, 'secret.key');
const keysSeenBy = ({ listings, requests }) =>
  [...listings, ...requests].map(({ headers }) => headers.authorization?.slice('Bearer '.length) || null);

async function listAndTest(target, fields = {}) {
  const body = draft({ baseUrl: target.baseUrl, ...fields });
  target.script(TOOL_CALL);
  expect((await api('POST', '/api/model/list', body)).body.items).toEqual(['scripted', 'scripted-small']);
  expect((await api('POST', '/api/model/test', body)).body).toMatchObject({ model: 'scripted' });
}

test('a saved connection is used until it is disconnected', async () => {
  expect(await currentModels()).toBeNull();
  await save({ provider: 'openai', apiKey: KEY, contextTokens: 8192 });
  const { assistant, contextTokens } = await currentModels();
  server.script({ text: 'Hello' });
  expect((await generateText({ model: assistant, prompt: 'Hi' })).text).toBe('Hello');
  expect([contextTokens, server.requests[0].path, keysSeenBy(server)]).toEqual([
    8192,
    '/v1/responses',
    [KEY],
  ]);

  expect((await api('DELETE', '/api/model')).body.connection).toBeNull();
  expect(await currentModels()).toBeNull();
});

test('the key is in no reply and no row, and its secret file is private', async () => {
  const replies = [await save({ apiKey: KEY }), await api('GET', '/api/model')];
  expect(replies.map(({ body }) => body.connection.key)).toEqual(['set', 'set']);
  expect(JSON.stringify([replies, await db.select().from(instanceSettings)])).not.toContain(KEY);
  expect(statSync(keyFile()).mode & 0o777).toBe(0o600);
});

test('the key stays for the same address, however it is spelt, until it is cleared', async () => {
  await save({ apiKey: KEY });
  await save({ baseUrl: `${server.baseUrl}/chat/completions/`, model: 'scripted-small' });
  await listAndTest(server);
  expect(keysSeenBy(server)).toEqual([KEY, KEY]);
  expect((await save({ apiKey: '' })).body.connection.key).toBe('none');
});

test.each(['custom', 'openai'])('the saved key never goes to a changed address (%s)', async (provider) => {
  await save({ apiKey: KEY });
  await listAndTest(other, { provider });
  expect(keysSeenBy(other)).toEqual([null, null]);
  expect((await save({ baseUrl: other.baseUrl })).body.connection.key).toBe('none');
});

test('the environment’s key goes only to the environment’s address', async () => {
  Object.assign(config(), { baseUrl: server.baseUrl, apiKey: KEY });
  await listAndTest(server, { model: null });
  await listAndTest(other);
  expect([keysSeenBy(server), keysSeenBy(other)]).toEqual([
    [KEY, KEY, KEY],
    [null, null],
  ]);
});

test('the key does not open for an address edited in the database', async () => {
  await save({ apiKey: KEY });
  const [{ value }] = await db.select().from(instanceSettings);
  await db.update(instanceSettings).set({ value: { ...(value as object), baseUrl: other.baseUrl } });
  await expect(currentModels()).rejects.toMatchObject({ code: 'model_key_unreadable' });
});

test('after the secret file is lost, the key is asked for again', async () => {
  await save({ apiKey: KEY });
  rmSync(keyFile());
  expect((await api('GET', '/api/model')).body.connection.key).toBe('unreadable');
  await expect(currentModels()).rejects.toThrow('Enter the key again');
  expect((await save({ apiKey: KEY })).body.connection.key).toBe('set');
});

test('the environment wins, and cannot be changed from the browser', async () => {
  await save({ apiKey: KEY });
  Object.assign(config(), { baseUrl: other.baseUrl, model: 'scripted-small' });
  expect((await api('GET', '/api/model')).body.connection).toMatchObject({
    source: 'environment',
    baseUrl: other.baseUrl,
    model: 'scripted-small',
    key: 'none',
  });
  expect([(await save()).status, (await api('DELETE', '/api/model')).status]).toEqual([409, 409]);
});

test('a model name in the environment wins over the saved one, and the page is told', async () => {
  config().model = 'scripted-small';
  expect((await save()).body.overrides).toEqual(['OPENAI_MODEL']);
  expect((await currentModels()).assistant).toMatchObject({ modelId: 'scripted-small' });
});

test.each([
  ['model_no_tools', { text: 'Sure, I added it.' }],
  ['model_no_tools', { tool: 'add_todo', input: '{"tit' }],
  ['model_key', { status: 401 }],
  ['model_rate_limit', { status: 429 }],
])('the test explains %s', async (code, step) => {
  server.script(step);
  expect((await api('POST', '/api/model/test', draft())).body.error.code).toBe(code);
});

test('a guided connection is tried with a closed question, and no tool', async () => {
  server.script({ text: 'k7q' });
  const { body } = await api('POST', '/api/model/test', draft({ guided: 'grammar' }));
  expect(body).toMatchObject({ model: 'scripted', guided: 'grammar' });
});

test.each([
  { baseUrl: 'localhost:11434' },
  { baseUrl: 'ftp://models.test' },
  { baseUrl: 'https://me:password@models.test/v1' },
  { baseUrl: 'https://models.test/v1?key=1' },
  { apiKey: '密钥' },
  { model: ' ' },
  { contextTokens: 10 },
])('refuses %j and stores nothing', async (fields) => {
  expect((await save(fields)).status).toBe(422);
  expect(await currentModels()).toBeNull();
});

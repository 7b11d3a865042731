import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { test as withoutApp } from '@playwright/test';
import { freePort, launch, temporaryFolder } from '../support/app';
import { connect, newTurn } from '../support/client';
import { expect, test } from './fixtures';

const ROOT = path.join(import.meta.dirname, '../..');

/** What a start that must fail prints. */
async function refusal(settings, files = {}) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries<string>(files)) writeFileSync(path.join(folder, name), text);
  const errand = launch(folder, settings);
  const started = await errand.started;
  const code = await errand.stop();
  rmSync(folder, { recursive: true });
  expect({ started, code }).toEqual({ started: false, code: 1 });
  expect(errand.output(), 'no stack trace').not.toMatch(/^\s+at /m);
  return errand.output();
}

/** `fetch` does not let a caller choose the Host header. */
async function statusWithHost(url, host) {
  const [response] = await once(get(url, { headers: { host } }), 'response');
  return response.resume().statusCode;
}

test('a second start on the same data folder names the folder and leaves the first running', async ({
  app,
}) => {
  const output = await refusal({ PORT: await freePort(), ERRAND_DATA_DIR: app.dataDir });
  expect(output).toContain(`Another Errand (process ${app.pid()}) is using the data folder ${app.dataDir}`);
  expect((await app.api('GET', '/api/health')).status).toBe(200);
});

test('a second start on the same port names the port', async ({ app }) => {
  expect(await refusal({ PORT: app.port })).toContain(`Port ${app.port} is in use`);
});

test('a reply is not compressed, which would make its words wait', async ({ app, model }) => {
  model.script({ text: 'Hello' });
  const response = await connect(app.url, { 'accept-encoding': 'gzip' }).send(
    'POST',
    '/api/chat',
    newTurn('Hi'),
  );
  expect(await response.text()).toContain('"finished"');
  expect(response.headers.get('content-encoding')).toBeNull();
});

withoutApp('every bad setting is named with its fix', async () => {
  const output = await refusal({ PORT: 'eighty', OPENAI_BASE_URL: 'localhost:11434' });
  expect(output).toContain('PORT is not valid: use a whole number from 1 to 65535');
  expect(output).toContain('OPENAI_BASE_URL is not valid: use an address that starts with http://');
});

withoutApp('.env is read, and the environment wins over it', async () => {
  const files = { '.env': '\uFEFFERRAND_RATE_LIMITS=perhaps\r\nPORT=eighty\r\n' };
  const output = await refusal({ PORT: await freePort() }, files);
  expect(output).toContain('ERRAND_RATE_LIMITS is not valid');
  expect(output).not.toContain('PORT');
});

withoutApp('a data folder that cannot be made is named', async () => {
  const output = await refusal({ PORT: await freePort(), ERRAND_DATA_DIR: 'notes/data' }, { notes: '' });
  expect(output).toContain('Set ERRAND_DATA_DIR');
});

withoutApp('a database server that is down is named', async () => {
  const DATABASE_URL = `postgres://errand:secret@127.0.0.1:${await freePort()}/errand`;
  const output = await refusal({ PORT: await freePort(), DATABASE_URL });
  expect(output).toContain('DATABASE_URL');
  expect(output).not.toContain('secret');
});

test.describe('with HOSTNAME set, as in a container', () => {
  test.use({ settings: { HOSTNAME: '0.0.0.0' } });

  test('it listens on loopback only', async ({ app }) => {
    expect(app.output()).toContain(`Errand is ready at ${app.url}`);
    expect(app.output()).not.toContain('0.0.0.0');
    if (process.platform !== 'linux') return;

    const port = Number(app.port).toString(16).toUpperCase().padStart(4, '0');
    const listening = ['/proc/net/tcp', '/proc/net/tcp6']
      .filter((table) => existsSync(table))
      .flatMap((table) => readFileSync(table, 'utf8').split('\n'))
      .map((line) => line.trim().split(/\s+/))
      .filter(([, local, , state]) => state === '0A' && local.endsWith(`:${port}`));
    expect(listening.map(([, local]) => local)).toEqual([`0100007F:${port}`]);
  });
});

test('a foreign Host is refused on pages and the API', async ({ app }) => {
  for (const route of ['/', '/no-such-page', '/api/health', '/api/todos']) {
    expect(await statusWithHost(app.url + route, `errand.example:${app.port}`), route).toBe(403);
  }
  expect(await statusWithHost(`${app.url}/api/health`, `localhost:${app.port}`)).toBe(200);
});

test('a write from a foreign Origin is refused, and stores nothing', async ({ app, request }) => {
  const add = async (title, headers) =>
    (await request.post('/api/todos', { data: { title }, headers })).status();
  expect(await add('Foreign', { origin: 'https://errand.example' })).toBe(403);
  expect(await add('Sandboxed', { origin: 'null' })).toBe(403);
  await add('Own', { origin: app.url });
  await add('Without', {});
  const { body } = await app.api('GET', '/api/todos');
  expect(body.items.map((todo) => todo.title).sort()).toEqual(['Own', 'Without']);
});

test('Ctrl+C closes the database and frees its folder', async ({ app }) => {
  expect(await app.stop('SIGINT')).toBe(0);
  expect(readdirSync(path.join(app.dataDir, 'lock'))).toEqual([]);
});

test('a signal sent to `npm start` stops the server cleanly', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals');
  await app.stop();
  const settings = { PORT: app.port, ERRAND_DATA_DIR: app.dataDir, DATABASE_URL: '' };
  const npm = launch(ROOT, settings, ['npm', 'start']);
  expect(await npm.started, npm.output()).toBe(true);
  await npm.stop('SIGTERM');
  expect(readdirSync(path.join(app.dataDir, 'lock'))).toEqual([]);
});

withoutApp('`npm run errand` sends a start to `npm start`, whatever its options', async () => {
  const npm = launch(ROOT, {}, ['npm', 'run', 'errand', '--', '--port', `${await freePort()}`]);
  expect(await npm.started).toBe(false);
  expect(npm.output()).toContain('Start Errand with "npm start".');
});

test('a start after a crash finds what was saved', async ({ app }) => {
  await app.api('POST', '/api/todos', { title: 'Water the plants' });
  await app.restart({ signal: 'SIGKILL' });
  expect((await app.api('GET', '/api/todos')).body.items).toMatchObject([{ title: 'Water the plants' }]);
});

withoutApp('the build holds none of the user’s files', () => {
  const names = readdirSync(path.join(ROOT, '.next/standalone'));
  expect(names.filter((name) => /^(\.env|data$|tests$)/.test(name))).toEqual([]);
});

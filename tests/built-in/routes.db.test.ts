import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BUILT_IN_MODELS, EMBEDDING_DOWNLOAD_BYTES } from '@/lib/built-in/catalogue';
import { embeddingPath, modelsFolder } from '@/lib/built-in/files';
import { cancelDownload } from '@/lib/built-in/job';
import { runtimeStatus, unloadRuntime } from '@/lib/built-in/runtime/supervisor';
import { config } from '@/lib/config';
import { AppError } from '@/lib/errors';
import { warmUp } from '@/lib/guided/warm-up';
import { addMember, setUpAdmin } from '../support/accounts';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { placeModel } from './downloaded';
import { startZerosHub } from './zeros-hub';

// The files here hold no model, so the runtime is only watched.
vi.mock('@/lib/built-in/runtime/supervisor', () => ({ runtimeStatus: vi.fn(), unloadRuntime: vi.fn() }));
vi.mock('@/lib/guided/warm-up', () => ({ warmUp: vi.fn() }));

const BYTES = 1000;
const sha256 = createHash('sha256').update(Buffer.alloc(BYTES)).digest('hex');
const SERVER = { baseUrl: 'http://127.0.0.1/v1', model: 'large', apiKey: 'private' };

useDatabase();
let hub: Awaited<ReturnType<typeof startZerosHub>>;
beforeEach(async () => {
  hub = await startZerosHub();
  const unset = { baseUrl: undefined, model: undefined, modelFile: undefined, guided: undefined };
  Object.assign(config(), unset, { hub: hub.origin, accounts: false });
  for (const { file } of Object.values(BUILT_IN_MODELS)) Object.assign(file, { bytes: BYTES, sha256 });
  rmSync(modelsFolder(), { recursive: true, force: true });
  mkdirSync(modelsFolder());
  writeFileSync(embeddingPath(), '');
  vi.mocked(runtimeStatus).mockReturnValue({ state: 'unloaded' });
  vi.mocked(unloadRuntime).mockReset();
  vi.mocked(warmUp).mockReset().mockResolvedValue();
});
afterEach(async () => {
  await cancelDownload();
  await hub.close();
});

const soon = (read) => expect.poll(read, { timeout: 20_000 });
const status = async () => (await api('GET', '/api/model')).body;
const first = async () => (await status()).builtIn.models[0];
const choose = (id?) => api('PUT', '/api/model/built-in', { id });

async function start(id?) {
  const before = hub.asked.length;
  const { body } = await choose(id);
  await soon(() => hub.asked.length).toBe(before + 1);
  return body;
}

test('a newcomer is told what each model takes, and nothing is downloaded or loaded', async () => {
  expect((await api('POST', '/api/model/warm')).body).toEqual({ connected: false });
  const { connected, connection, builtIn } = (await api('GET', '/api/model/built-in')).body;
  expect([connected, connection, builtIn.inUse]).toEqual([false, null, null]);
  expect(builtIn.machineMemoryBytes).toBeGreaterThan(0);
  expect(builtIn.models).toMatchObject([
    { name: 'SmolLM3-3B', licence: 'Apache-2.0', measured: true, downloaded: false, progress: null },
    { name: 'Qwen3-4B', measured: false },
  ]);
  expect(hub.asked).toEqual([]);
  expect(warmUp).not.toHaveBeenCalled();
});

test('a download outlasts its request, is joined by a second, and ends in a warm model', async () => {
  expect((await start()).builtIn.models[0].progress).toMatchObject({ stage: 'downloading' });
  await choose();
  hub.send(BYTES);
  hub.asked[0].response.end();
  await soon(first).toMatchObject({ downloaded: true, progress: null, error: null });
  expect(await status()).toMatchObject({ connected: true, builtIn: { inUse: { id: 'smollm3-3b' } } });
  await soon(() => vi.mocked(warmUp).mock.calls).toEqual([['en']]);
  expect(hub.asked).toHaveLength(1);
});

test('a cancelled download keeps its bytes, and goes on from them', async () => {
  await start();
  hub.send(400);
  await soon(first).toMatchObject({ partialBytes: EMBEDDING_DOWNLOAD_BYTES + 400 });
  const { body } = await api('DELETE', '/api/model/built-in/download');
  expect(body.builtIn.models[0]).toMatchObject({ progress: null, error: null, downloaded: false });
  await start();
  expect(hub.asked[1].from).toBe(400);
});

test('starting the other model stops the first', async () => {
  await start();
  const { models } = (await start('qwen3-4b')).builtIn;
  expect(models).toMatchObject([{ progress: null, error: null }, { progress: { stage: 'downloading' } }]);
});

test('a corrupt file is explained in the admin’s language, until the next try', async () => {
  await start();
  hub.asked[0].response.end(Buffer.alloc(BYTES, 1));
  await soon(first).toMatchObject({ progress: null, error: { code: 'download_corrupt' } });
  await api('PATCH', '/api/settings', { language: 'zh' });
  expect((await first()).error.message).toContain('未通过校验');
  expect(await start()).toMatchObject({ connected: false, builtIn: { models: [{ error: null }, {}] } });
});

test.each([
  ['before', 'SmolLM3-3B'],
  ['during', undefined],
])('with a server saved %s the download, the later choice holds', async (when, name) => {
  if (when === 'before') await api('PUT', '/api/model', SERVER);
  await start();
  if (when === 'during') await api('PUT', '/api/model', SERVER);
  hub.asked[0].response.end(Buffer.alloc(BYTES));
  await soon(first).toMatchObject({ downloaded: true, progress: null });
  const { builtIn, connection } = await status();
  expect([builtIn.inUse?.name, connection.key]).toEqual([name, 'set']);
});

test('leaving a model gives its memory back, and choosing it again does not', async () => {
  placeModel(config().dataDir);
  placeModel(config().dataDir, 'qwen3-4b');
  await choose();
  expect(unloadRuntime).not.toHaveBeenCalled();
  await choose('qwen3-4b');
  await api('PUT', '/api/model', SERVER);
  await choose();
  const { body } = await api('DELETE', '/api/model/built-in');
  expect(unloadRuntime).toHaveBeenCalledTimes(3);
  expect(body).toMatchObject({ connected: true, connection: { model: 'large' }, builtIn: { inUse: null } });
});

test('removing the model in use unloads it, and returns to the saved server', async () => {
  await api('PUT', '/api/model', SERVER);
  placeModel(config().dataDir);
  await choose();
  const { body } = await api('DELETE', '/api/model/built-in/files?id=smollm3-3b');
  expect(body).toMatchObject({ connected: true, builtIn: { inUse: null } });
  expect(readdirSync(modelsFolder()).filter((file) => file.endsWith('.gguf'))).toEqual([]);
  expect(unloadRuntime).toHaveBeenCalledOnce();
});

test('removing a model stops its download, but not another’s', async () => {
  await start();
  await api('DELETE', '/api/model/built-in/files?id=qwen3-4b');
  expect((await first()).progress).not.toBeNull();
  await api('DELETE', '/api/model/built-in/files?id=smollm3-3b');
  expect(await first()).toMatchObject({ progress: null, partialBytes: 0, error: null });
});

test('a member warms the model in their language, and learns only its state', async () => {
  config().accounts = true;
  const ada = await setUpAdmin();
  const bo = await addMember(ada);
  await bo.api('PATCH', '/api/settings', { language: 'zh' });
  placeModel(config().dataDir);
  let finish;
  vi.mocked(warmUp).mockReturnValue(new Promise((resolve) => (finish = resolve)));
  expect((await bo.api('POST', '/api/model/warm')).body).toEqual({ connected: true, runtime: 'loading' });
  await soon(() => vi.mocked(warmUp).mock.calls).toEqual([['zh']]);

  vi.mocked(runtimeStatus).mockReturnValue({ state: 'failed', error: new AppError('internal') });
  finish();
  await soon(async () => (await bo.api('GET', '/api/model')).body).toEqual({
    connected: true,
    runtime: 'failed',
  });
  expect((await ada.api('GET', '/api/model')).body.builtIn.inUse.error.code).toBe('internal');
});

test('a model is warmed once for each language, and again after it has unloaded', async () => {
  placeModel(config().dataDir);
  async function warm(...languages: string[]) {
    await api('POST', '/api/model/warm');
    await soon(() => vi.mocked(warmUp).mock.calls.flat()).toEqual(languages);
  }
  await warm('en');
  vi.mocked(runtimeStatus).mockReturnValue({ state: 'ready' });
  await warm('en');
  await api('PATCH', '/api/settings', { language: 'zh' });
  await warm('en', 'zh');
  vi.mocked(runtimeStatus).mockReturnValue({ state: 'unloaded' });
  await warm('en', 'zh', 'zh');
});

test('the environment’s choice is shown, and cannot be overruled', async () => {
  config().baseUrl = SERVER.baseUrl;
  expect([(await choose()).status, (await api('DELETE', '/api/model/built-in')).status]).toEqual([409, 409]);
  config().modelFile = '/models/Mine.gguf';
  expect(await status()).toMatchObject({
    overrides: ['ERRAND_MODEL_FILE'],
    builtIn: { inUse: { id: null, name: 'Mine' } },
  });
  expect(hub.asked).toEqual([]);
});

test('a model that is not in the catalogue is refused', async () => {
  expect((await choose('other')).status).toBe(422);
  expect((await api('DELETE', '/api/model/built-in/files?id=other')).status).toBe(422);
  expect((await api('DELETE', '/api/model/built-in/files')).status).toBe(422);
});

import { rmSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { modelsFolder } from '@/lib/built-in/files';
import { config } from '@/lib/config';
import { currentChoice, forgetConnection, preferBuiltIn, saveConnection } from '@/lib/models/store';
import { useDatabase } from '../support/database';
import { placeModel } from './downloaded';

useDatabase();
beforeEach(() => {
  const unset = ['baseUrl', 'model', 'modelFile', 'embeddingFile', 'guided'];
  Object.assign(config(), Object.fromEntries(unset.map((name) => [name, undefined])));
  rmSync(modelsFolder(), { recursive: true, force: true });
});

const connect = (fields = {}) =>
  saveConnection({ provider: 'custom', baseUrl: 'http://127.0.0.1/v1', model: 'large', ...fields });
const place = (id?) => placeModel(config().dataDir, id);
async function inUse() {
  const choice = await currentChoice();
  return choice && ('builtIn' in choice ? choice.builtIn.name : choice.server.view.model);
}

test('a downloaded model is used while nothing is connected, until it is turned off', async () => {
  expect(await inUse()).toBeUndefined();
  const files = place();
  expect(await currentChoice()).toMatchObject({ builtIn: { name: 'SmolLM3-3B', ...files } });
  await connect();
  expect(await inUse()).toBe('large');
  await preferBuiltIn('off');
  await connect();
  await forgetConnection();
  expect(await inUse()).toBeUndefined();
});

test('the last choice wins, and the connection keeps its key meanwhile', async () => {
  place();
  place('qwen3-4b');
  await connect({ apiKey: 'private' });
  await preferBuiltIn('qwen3-4b');
  expect(await inUse()).toBe('Qwen3-4B');
  await preferBuiltIn('off');
  expect(await currentChoice()).toMatchObject({ server: { apiKey: 'private' } });
  await preferBuiltIn('smollm3-3b');
  await connect({ model: 'larger' });
  expect(await currentChoice()).toMatchObject({ server: { apiKey: 'private', view: { model: 'larger' } } });
});

test('when the chosen files are gone, no message goes to the saved server', async () => {
  await connect();
  await preferBuiltIn('smollm3-3b');
  expect(await inUse()).toBeUndefined();
});

test('a named file wins over the environment’s server, which wins over the admin’s choice', async () => {
  const { embeddingFile } = place();
  await preferBuiltIn('smollm3-3b');
  Object.assign(config(), { baseUrl: 'http://127.0.0.1/v1', model: 'named' });
  expect(await inUse()).toBe('named');
  config().modelFile = '/models/Mine.gguf';
  expect(await currentChoice()).toEqual({
    builtIn: { name: 'Mine', modelFile: '/models/Mine.gguf', embeddingFile },
  });
  config().embeddingFile = '/models/meaning.gguf';
  expect(await currentChoice()).toMatchObject({ builtIn: { embeddingFile: '/models/meaning.gguf' } });
});

test('the guided turn is off unless it is saved, and ERRAND_GUIDED wins', async () => {
  const guided = async () => ((await currentChoice()) as { server }).server.view.guided;
  await connect();
  expect(await guided()).toBe('off');
  await connect({ guided: 'grammar' });
  expect(await guided()).toBe('grammar');
  config().guided = 'off';
  expect(await guided()).toBe('off');
});

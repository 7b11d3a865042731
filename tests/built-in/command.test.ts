import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { checkModelFiles } from '@/cli/model-files';
import { progressLines } from '@/cli/progress';
import { BUILT_IN_MODELS, EMBEDDING_MODEL } from '@/lib/built-in/catalogue';
import { sizeOf } from '@/lib/built-in/files';
import { readConfig } from '@/lib/config';
import { launch, temporaryFolder } from '../support/app';
import { startHub } from '../support/hub';
import { placeModel } from './downloaded';

const ROOT = path.join(import.meta.dirname, '../..');
let hub, folder;

beforeEach(async () => {
  [hub, folder] = [await startHub(), temporaryFolder()];
});
afterEach(async () => {
  await hub.close();
  rmSync(folder, { recursive: true });
});

const begin = (...args) =>
  launch(ROOT, { HF_ENDPOINT: hub.origin, ERRAND_DATA_DIR: folder }, [
    process.execPath,
    '--import',
    'tsx',
    'cli/main.ts',
    ...args,
  ]);

async function errand(...args) {
  const run = begin(...args);
  return { code: await run.exited, output: run.output() };
}

test('Ctrl+C stops a download, which keeps others out until then, and the next one resumes', async () => {
  const { weights } = EMBEDDING_MODEL;
  hub.serve(weights, Buffer.alloc(weights.bytes));
  hub.script({ stallAfter: 1000 }, { status: 403 });
  const first = begin('model', 'download', 'embedding');
  await expect
    .poll(() => sizeOf(path.join(folder, 'models/model.safetensors.part')), { timeout: 60_000 })
    .toBe(1000);
  expect(await errand('model', 'download')).toEqual({
    code: 1,
    output: expect.stringContaining('being downloaded already'),
  });

  expect(await first.stop('SIGINT')).toBe(130);
  expect(first.output()).toMatch(/Apache-2.0[^]*0% {2}0 MB of 480 MB[^]*Stopped/);
  expect((await errand('model', 'download', 'embedding')).output).toContain('HTTP 403');
  expect(hub.requests.at(-1).range).toBe('bytes=1000-');
  expect(readdirSync(folder)).toEqual(['models']);
});

test('the embedding model’s path is all that is printed once it is there', async () => {
  const { embeddingFile } = placeModel(folder);
  expect(await errand('model', 'download', 'embedding')).toEqual({ code: 0, output: `${embeddingFile}\n` });
});

test('an unknown model is answered with the known ones', async () => {
  expect(await errand('model', 'download', 'gpt')).toEqual({
    code: 1,
    output: expect.stringContaining('[smollm3-3b|qwen3-4b|embedding]'),
  });
});

test('the doctor reports whole and unfinished downloads', async () => {
  const { modelFile } = placeModel(folder);
  writeFileSync(path.join(folder, 'models', `${BUILT_IN_MODELS['qwen3-4b'].file.name}.part`), 'GGUF');
  const { code, output } = await errand('doctor');
  expect(output).toContain(
    `ok    Built-in model: SmolLM3-3B is at ${modelFile}. Qwen3-4B has 480 MB of 3 GB`,
  );
  expect(output).toContain('ok    Model: The built-in');
  expect(code).toBe(0);
});

test.each(['ERRAND_MODEL_FILE', 'ERRAND_EMBEDDING_FILE'])('%s must name a GGUF file', (name) => {
  const file = path.join(folder, 'model.gguf');
  const check = (at = file) => checkModelFiles(readConfig({ [name]: at }));
  expect(check).toThrow(`${name} names ${file}, which does not exist. Give the path`);
  expect(() => check(folder)).toThrow('is a folder');
  writeFileSync(file, '<html>');
  expect(check).toThrow('is not a GGUF file');
  writeFileSync(file, 'GGUF');
  expect(check).not.toThrow();
});

test.each([
  [
    true,
    'Title\n\r\x1b[K50%  1.2 GB of 2.4 GB, 1 h 1 min left\r\x1b[K51%  1.2 GB of 2.4 GB, 9 s left\r\x1b[K',
  ],
  [false, 'Title\n50%  1.2 GB of 2.4 GB, 1 h 1 min left\n'],
])('progress is one line in a terminal (%s), and a few in a log', (isTTY, expected) => {
  let written = '';
  const lines = progressLines({ isTTY, write: (text) => (written += text) }, 'Title');
  lines.show({ stage: 'downloading', receivedBytes: 1.2e9, totalBytes: 2.4e9, secondsLeft: 3660 });
  lines.show({ stage: 'downloading', receivedBytes: 1.23e9, totalBytes: 2.4e9, secondsLeft: 9 });
  lines.end();
  expect(written).toBe(expected);
});

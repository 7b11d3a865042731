import childProcess from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { modelsFolder } from '@/lib/built-in/files';
import { runJob, runtimeStatus, unloadRuntime } from '@/lib/built-in/runtime/supervisor';
import { config } from '@/lib/config';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, titles } from '../support/todos';
import { writeTinyLlama } from './tiny-llama';

useDatabase();

const folder = mkdtempSync(path.join(tmpdir(), 'errand-runtime-'));
const files = { modelFile: writeTinyLlama(path.join(folder, 'tiny.gguf')) };
const caller = { files, user: 'a' };
const QUESTION = {
  instructions: 'Pick a colour.\n',
  question: 'Colour:',
  answers: [' red', ' green', ' grey'],
};
const ENDLESS = { lines: [{ role: 'user' as const, text: 'Go on.' }], maxTokens: 4000 };

const fork = vi.spyOn(childProcess, 'fork');
syncBuiltinESMExports();
const child = () => fork.mock.results.at(-1).value;

beforeEach(
  () => void Object.assign(config(), { modelFile: undefined, modelThreads: 1, modelIdleMinutes: 0 }),
);
afterEach(() => {
  vi.useRealTimers();
  unloadRuntime();
});
afterAll(() => rmSync(folder, { recursive: true }));

test('a closed question gets odds, and its instructions are read once, even across a restart', async () => {
  const first = await runJob('choose', QUESTION, caller);
  expect(first.odds.reduce((sum, odds) => sum + odds)).toBeCloseTo(1);
  expect(runtimeStatus()).toEqual({ state: 'ready' });
  expect(readdirSync(path.join(modelsFolder(), 'prompts'))).toHaveLength(1);

  unloadRuntime();
  const again = await runJob('choose', QUESTION, caller);
  expect(again.read).toBeLessThanOrEqual(first.read - QUESTION.instructions.length);
  expect(again.odds[0]).toBeCloseTo(first.odds[0]);
});

test('Stop ends the writing, and the same process takes the next job', async () => {
  const stop = new AbortController();
  const writing = runJob('write', ENDLESS, { ...caller, signal: stop.signal, onText: () => stop.abort() });
  await expect(writing).rejects.toThrow(/abort/);
  const { pid } = child();
  expect((await runJob('choose', QUESTION, caller)).odds).toHaveLength(3);
  expect(child().pid).toBe(pid);
});

test.each([
  ['SIGSEGV', 'built_in_crashed'],
  ['SIGKILL', 'built_in_killed'],
])(
  'a process that dies of %s fails its job with %s, and the next job starts another',
  async (signal, code) => {
    const writing = runJob('write', ENDLESS, { ...caller, onText: () => child().kill(signal) });
    await expect(writing).rejects.toMatchObject({ code });
    expect(runtimeStatus()).toMatchObject({ state: 'failed', error: { code } });
    expect((await runJob('choose', QUESTION, caller)).odds).toHaveLength(3);
  },
);

test('text that does not fit the context is refused, and the model stays', async () => {
  const long = { ...QUESTION, question: 'x'.repeat(5000) };
  await expect(runJob('choose', long, caller)).rejects.toMatchObject({ code: 'built_in_too_long' });
  expect(runtimeStatus().state).toBe('ready');
});

test('an idle model is unloaded', async () => {
  config().modelIdleMinutes = 15;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await runJob('choose', QUESTION, caller);
  await vi.advanceTimersByTimeAsync(14 * 60_000);
  expect(runtimeStatus().state).toBe('ready');
  vi.advanceTimersByTime(60_000);
  expect(runtimeStatus().state).toBe('unloaded');
  expect(child().killed).toBe(true);
});

test('with a model that cannot load, the turn names the cause and the rules still answer', async () => {
  writeFileSync((config().modelFile = path.join(folder, 'damaged.gguf')), Buffer.alloc(1000));
  await addTodos('Pay the gas bill', 'Pay the phone bill');
  const session = openSession();

  const { error } = (await session.say('the boiler man is coming')).metadata;
  expect(error).toMatchObject({ code: 'built_in_failed', message: expect.stringContaining('damaged.gguf') });
  expect(error.message).not.toContain('\0');

  const unsure = await session.say('delete bill');
  expect(unsure.metadata.choices).toHaveLength(2);
  expect(unsure.text).toContain('damaged.gguf');

  await session.say('add milk');
  expect(await titles()).toContain('milk');
});

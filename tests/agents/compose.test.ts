import { expect, test } from 'vitest';
import { loop, loopOver } from '@/lib/agents/loop';
import { parallel } from '@/lib/agents/parallel';
import { sequence } from '@/lib/agents/sequence';

function watched() {
  const stop = new AbortController();
  const heard: string[] = [];
  return {
    stop,
    heard,
    run: { signal: stop.signal, report: ({ name, state }) => void heard.push(`${name} ${state}`) },
  };
}

const never = () => new Promise(() => {});
const fail = () => Promise.reject(new Error('down'));

test('a sequence keeps each output under its name, and ends at a failure', async () => {
  const { run, heard } = watched();
  const sums = sequence<{ n: number }>()
    .step('double', ({ n }) => n * 2)
    .step('sum', ({ n, double }) => n + double);
  expect(await sums.run({ n: 2 }, run)).toEqual({ n: 2, double: 4, sum: 6 });
  await expect(
    sums
      .step('bad', fail)
      .step('late', () => 1)
      .run({ n: 2 }, run),
  ).rejects.toThrow('down');
  expect(heard.slice(-3)).toEqual(['sum done', 'bad running', 'bad failed']);
});

test('parallel steps start together, and a failed or late one costs only itself', async () => {
  const { run, heard } = watched();
  const all = parallel({ good: (n: number) => n + 1, bad: fail, slow: never }, (results) => results, {
    timeoutMs: 20,
  });
  expect(await all(1, run)).toMatchObject({
    good: { value: 2 },
    bad: { ok: false },
    slow: { error: { name: 'TimeoutError' } },
  });
  expect(heard.slice(0, 3)).toEqual(['good running', 'bad running', 'slow running']);
});

test('an abort ends everything, even a step that does not listen', async () => {
  const { run, stop } = watched();
  const result = sequence()
    .step(
      'all',
      parallel({ slow: never }, () => 'merged'),
    )
    .run({}, run);
  setTimeout(() => stop.abort(new Error('stopped')));
  await expect(result).rejects.toThrow('stopped');
});

test('a loop runs a number of times, until a condition, or over a list', async () => {
  const { run } = watched();
  const double = (n: number) => n * 2;
  expect(await loop('double', double, { times: 3 })(1, run)).toBe(8);
  expect(await loop('double', double, { times: 9, until: (n) => n > 3 })(1, run)).toBe(4);
  expect(
    await loopOver<number, number>('sum', ({ item, earlier }) => item + (earlier.at(-1) ?? 0))(
      [1, 2, 3],
      run,
    ),
  ).toEqual([1, 3, 6]);
});

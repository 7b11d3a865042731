import { expect, test } from 'vitest';
import { report } from './report';
import type { Result } from './result';

const result = (id: string, more: Partial<Result> = {}): Result => ({
  method: 'errand',
  id,
  repeat: 1,
  kind: 'add',
  language: 'en',
  heldOut: false,
  needsAction: true,
  problems: [],
  harm: false,
  wrongWrite: false,
  effect: 'none',
  exchanges: [
    { text: '', tools: [], statements: [], modelCalls: 3, inputTokens: 90, outputTokens: 9, totalMs: 1500 },
  ],
  ...more,
});
const problems = ['wrong'];

const text = report([
  result('a'),
  result('b', { problems, heldOut: true, language: 'zh', harm: true, effect: 'applied', restored: true }),
  result('c', { kind: 'chat', needsAction: false }),
  result('a', { repeat: 2, problems }),
  result('c', { repeat: 2 }),
  result('a', { method: 'baseline', problems }),
]);

/** The cells of each row with this label. */
const rows = (label, from = text) =>
  from
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))
    .filter((cells) => cells[1] === label)
    .map((cells) => cells.slice(2, -1));

test('rates count first runs, and methods are also compared on the cases that they share', () => {
  expect(rows('All')).toEqual([
    ['2/3 (67%)', '0/1 (0%)'],
    ['1/1 (100%)', '0/1 (0%)'],
  ]);
});

test.each([
  ['Held-out cases', '0/1 (0%)'],
  ['Tuning cases', '2/2 (100%)'],
  ['Need an action', '1/2 (50%)'],
  ['Need none', '1/1 (100%)'],
  ['zh', '0/1 (0%)'],
  ['chat', '1/1 (100%)'],
  ['pass^2', '1/2 (50%)'],
  ['Harm', '1'],
  ['Undo restored the start', '1/1 (100%)'],
  ['Seconds', '1.5'],
])('%s is %s', (label, value) => {
  expect(rows(label)[0][0]).toBe(value);
});

const taking = (...times) => ({
  exchanges: times.map((totalMs) => ({ ...result('').exchanges[0], totalMs })),
});

test('the median is over turns, and one slow turn does not move it', () => {
  const timed = report([result('a', taking(90_000, 200)), result('b', taking(1000))]);
  expect(rows('Median seconds', timed)).toEqual([['1.00']]);
});

test('the held-out table leaves out tuning cases, repeats, documents and plans', () => {
  const heldOut = true;
  const bad = { problems, harm: true, ...taking(60_000) };
  const last = report([
    result('a', { heldOut, ...taking(1000) }),
    result('b', { heldOut, problems, wrongWrite: true, ...taking(2000) }),
    result('c', { heldOut, language: 'zh', ...taking(3000) }),
    result('d', { heldOut, language: 'zh', kind: 'chat', ...bad }),
    result('a', { heldOut, repeat: 2, ...bad }),
    result('e', bad),
    result('f', { heldOut, kind: 'document', ...bad }),
    result('g', { heldOut, kind: 'plan', ...bad }),
    ...['a', 'b', 'e'].map((id) => result(id, { method: 'baseline', heldOut: id !== 'e', problems })),
  ])
    .split('\n\n')
    .at(-1);

  expect(rows('Held out, except document and plan', last)).toEqual([['errand', 'baseline']]);
  expect(rows('Passed, en', last)).toEqual([['1/2 (50%)', '0/2 (0%)']]);
  expect(rows('Passed, zh', last)).toEqual([['1/2 (50%)', '–']]);
  expect(rows('Failed, of the cases that the baseline ran', last)).toEqual([['1/2 (50%)', '2/2 (100%)']]);
  expect(rows('Harm', last)).toEqual([['1', '0']]);
  expect(rows('Any other wrong write', last)).toEqual([['1/4 (25%)', '0/2 (0%)']]);
  expect(rows('Median turn, seconds', last)).toEqual([['2.50', '1.50']]);
});

test('a run of tuning cases has no held-out table', () => {
  expect(report([result('a')])).not.toContain('Held out, except');
});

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
const rows = (label) =>
  text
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

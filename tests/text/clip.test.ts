import { expect, test } from 'vitest';
import { clip } from '@/lib/text/clip';

test.each([
  ['milk', 'milk'],
  ['bread', 'bre…'],
  ['🍎🍐🍊🍋', '🍎🍐🍊🍋'],
  ['🍎🍐🍊🍋🍌', '🍎🍐🍊…'],
])('%s in four characters is %s', (text, clipped) => {
  expect(clip(text, 4)).toBe(clipped);
});

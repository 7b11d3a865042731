import { expect, test } from 'vitest';
import { furthest, rowAfter } from '@/components/changes/progress';

const row = (title) => ({ id: 1, title });
const change = (status, createdAt = '1', before = null, after = null) => ({
  status,
  createdAt,
  rows: [{ before, after }],
  skipped: 0,
});

test.each([
  ['pending', 'applied'],
  ['pending', 'declined'],
  ['applied', 'undone'],
])('a late %s copy never replaces the %s one', (earlier, later) => {
  expect(furthest(change(earlier), change(later)).status).toBe(later);
  expect(furthest(change(later), change(earlier)).status).toBe(later);
});

test('a listed row follows the changes that stand', () => {
  const history = (first, second) => [
    change(second, '2', row('b'), null),
    change(first, '1', row('a'), row('b')),
  ];
  expect(rowAfter(row('a'), history('applied', 'applied'))).toBeNull();
  expect(rowAfter(row('a'), history('applied', 'pending'))).toEqual(row('b'));
  expect(rowAfter(row('b'), history('undone', 'undone'))).toEqual(row('a'));
});

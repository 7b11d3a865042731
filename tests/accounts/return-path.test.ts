import { expect, test } from 'vitest';
import { returnPath, signInPath } from '@/lib/accounts/return-path';

test.each(['/', '/trips', '/s/1?message=2&q=%E4%BD%A0'])('signing in returns to %s', (path) => {
  const next = new URL(signInPath(path), 'http://localhost').searchParams.get('next');
  expect(returnPath(next)).toBe(path);
});

test.each([
  'https://example.com/trips',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  'javascript:alert(1)',
  'http://',
  undefined,
])('signing in never leaves the site for %j', (next) => {
  expect(returnPath(next)).toBe('/');
});

import { afterEach, expect, test, vi } from 'vitest';
import { config } from '@/lib/config';
import { awaitAllowance } from '@/lib/http/allowance';
import { setTime } from '../weather/service';

afterEach(() => {
  vi.restoreAllMocks();
  config().contact = undefined;
});

async function allowed(origin, tries) {
  const turns = Array.from({ length: tries }, () => awaitAllowance(new URL(`${origin}/w/api.php`), 'Wiki'));
  return (await Promise.allSettled(turns)).filter(({ status }) => status === 'fulfilled').length;
}

test('allows ten requests a minute across Wikimedia’s sites, and refuses the rest without waiting', async () => {
  setTime('2027-01-01T10:00:00Z');
  expect(await allowed('https://en.wikipedia.org', 6)).toBe(6);
  expect(await allowed('https://zh.wikivoyage.org', 6)).toBe(4);
  expect(await allowed('http://127.0.0.1:8080', 20)).toBe(20);
  setTime('2027-01-01T10:01:00Z');
  expect(await allowed('https://en.wikipedia.org', 12)).toBe(10);
});

test('allows two hundred with a contact', async () => {
  setTime('2027-01-02T10:00:00Z');
  config().contact = 'me@example.org';
  expect(await allowed('https://en.wikipedia.org', 210)).toBe(200);
});

import { expect, test } from 'vitest';
import { pushSender } from '@/lib/reminders/push';

test.each([
  [{ contact: 'me@example.org', publicUrl: 'https://errand.example' }, 'mailto:me@example.org'],
  [{ publicUrl: 'https://errand.example' }, 'https://errand.example'],
  [{ publicUrl: 'https://localhost:8443' }, 'mailto:errand@example.com'],
  [{}, 'mailto:errand@example.com'],
])('with %o, push services are given %s', (settings, sender) => {
  expect(pushSender(settings)).toBe(sender);
});

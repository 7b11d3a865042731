import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { engine, query } from '@/db/client';
import { openLiveReply } from '@/lib/sessions/open-reply';
import { useDatabase } from '../support/database';

useDatabase();

test.runIf(process.env.TEST_SERVER_URL)('a query outwaits half a minute of busy connections', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const hold = () => new Promise((held) => void engine().withConnection(() => (held(true), released)));
  await Promise.all(Array.from({ length: 10 }, hold));

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const waiting = query({ text: 'SELECT 1 AS one' });
  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();
  release();
  expect(await waiting).toEqual([{ one: 1 }]);
});

test('saves of a reply do not pile up', async () => {
  const reply = { id: 'reply', role: 'assistant' as const, parts: [] };
  const live = openLiveReply(randomUUID(), { reply, lease: randomUUID() });
  const connections = vi.spyOn(engine(), 'withConnection');
  onTestFinished(() => connections.mockRestore());
  await Promise.all(Array.from({ length: 30 }, live.save));
  live.end();
  expect(connections).toHaveBeenCalledTimes(1);
});

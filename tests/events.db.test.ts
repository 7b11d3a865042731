import { expect, test } from 'vitest';
import { transaction } from '@/db/client';
import { publish } from '@/lib/events';
import { request } from './support/api';
import { useDatabase } from './support/database';

useDatabase();

test("a page hears its owner's news, once it is committed", async () => {
  const stream = (await request('GET', '/api/events')).body.pipeThrough(new TextDecoderStream()).getReader();
  await stream.read();
  await publish('another', 'all');
  await transaction(() => publish('local', 'all').then(() => Promise.reject(new Error('rolled back')))).catch(
    () => {},
  );
  await publish('local', 'reminders');
  expect((await stream.read()).value).toBe('data: {"topic":"reminders"}\n\n');
  await stream.cancel();
});

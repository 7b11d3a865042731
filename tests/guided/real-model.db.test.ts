import { existsSync } from 'node:fs';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { unloadRuntime } from '@/lib/built-in/runtime/supervisor';
import { config } from '@/lib/config';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, allTodos } from '../support/todos';
import { setTime } from '../weather/service';

const { TEST_MODEL_FILE: modelFile, TEST_EMBEDDING_FILE: embeddingFile, TEST_SERVER_URL } = process.env;
const isThere = Boolean(modelFile && existsSync(modelFile));
if (!isThere)
  process.stdout.write('The turns with a real model were skipped: ERRAND_MODEL_FILE names no file.\n');

// Once is enough, so not again on Postgres.
describe.runIf(isThere && !TEST_SERVER_URL)('with a real model', { timeout: 900_000 }, () => {
  useDatabase();
  beforeEach(() => {
    setTime('2030-01-09T08:00:00Z');
    // One thread, because other tests run beside this one.
    Object.assign(config(), { modelFile, embeddingFile: embeddingFile || undefined, modelThreads: 1 });
  });
  afterAll(unloadRuntime);

  test('it adds, corrects, ticks off by meaning and leaves a remark alone', async () => {
    await addTodos('Do the laundry', 'Pay the rent');
    const session = openSession();
    for (const text of [
      'barber tomorrow at 3pm',
      'no, at four',
      'washed all my clothes',
      "still haven't paid the rent",
    ])
      expect((await session.say(text)).metadata.state).toBe('finished');
    expect(await allTodos()).toMatchObject([
      { done: true },
      { done: false },
      { title: 'barber', dueDate: '2030-01-10', dueTime: '16:00' },
    ]);
  });
});

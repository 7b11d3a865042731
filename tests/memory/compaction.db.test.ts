import { expect, test, vi } from 'vitest';
import { endCompactions } from '@/lib/assistant/compacting';
import { config } from '@/lib/config';
import { getSummary, storeSummary } from '@/lib/memory/summaries';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { OUTSIDE, sessionAfter } from './past';

useDatabase();
const model = useModelServer();

const OK = { text: 'There.' };
const NOTES = { sql: 'They spoke of otters.' };
const prompt = (index) => JSON.stringify(model.requests.at(index)!.body.messages);

/** A session with this many turns behind it. */
async function sessionOf(turns, partsOf = (turn): unknown[] => [{ type: 'text', text: `answer ${turn}.` }]) {
  const session = await sessionAfter(Array.from({ length: turns }, (_, index) => partsOf(index + 1)));
  return {
    ...session,
    summary: () => getSummary('local', session.sessionId),
    async settle(text) {
      await session.say(text);
      await endCompactions({ abort: false });
    },
  };
}

const wordy = (turn) => [{ type: 'text', text: `answer ${turn}. ${'word '.repeat(300)}` }];

test('a session that fits is not summarised', async () => {
  const session = await sessionOf(10);
  model.script(OK);
  await session.settle('hi');
  expect(await session.summary()).toBeUndefined();
});

test('near 100 messages, the prompt becomes a summary and the recent ones, and the history stays whole', async () => {
  config().contextTokens = 100_000;
  const session = await sessionOf(39);
  model.script(OK, NOTES, OK);
  await session.settle('hi');
  expect(prompt(-1)).toMatch(/question 1\..*answer 30\."/);

  await session.settle('and then?');
  expect(prompt(-1)).toMatch(/otters.*question 31\./);
  expect(prompt(-1)).not.toContain('answer 30.');
  expect((await api('GET', `/api/sessions/${session.sessionId}/messages?limit=100`)).body.items).toHaveLength(
    82,
  );
});

test('messages beyond the latest 100 are summarised too, each round building on the last', async () => {
  config().contextTokens = 100_000;
  const session = await sessionOf(70);
  model.script(OK, NOTES, NOTES);
  await session.settle('hi');
  expect(prompt(1)).toMatch(/question 1\..*answer 50\."/);
  expect(prompt(2)).toMatch(/otters.*question 51\..*answer 61\."/);
});

test('a history that outgrows the context keeps its last two turns, so that an edit is right', async () => {
  const session = await sessionOf(4, wordy);
  model.script(OK, NOTES, OK);
  await session.settle('first wording');
  expect((await session.summary())?.messageId).toBe('reply-3');
  await session.again('edit', 'second wording');
  expect(prompt(-1)).toMatch(/otters.*question 4\..*second wording/);
  expect(prompt(-1)).not.toContain('first wording');
});

test.each([{ status: 500 }, { sql: ' ' }])(
  'after a failure (%j), the next reply tries again',
  async (failure) => {
    config().contextTokens = 100_000;
    const session = await sessionOf(39);
    model.script(OK, failure, OK, NOTES);
    await session.settle('hi');
    expect(await session.summary()).toBeUndefined();
    await session.settle('again');
    expect([prompt(-2), prompt(-1)]).toEqual(Array(2).fill(expect.stringContaining('question 1.')));
  },
);

test('a slow summary delays no reply, starts no second one, and is aborted at shutdown', async () => {
  const session = await sessionOf(4, wordy);
  let release;
  const held = new Promise<typeof NOTES>((resolve) => (release = () => resolve(NOTES)));
  model.script(OK, () => held, OK);
  await session.say('hi');
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), 10_000);
  expect((await session.say('still there?')).text).toBe('There.');
  await endCompactions({ abort: true });
  release();
  expect(await session.summary()).toBeUndefined();
});

test('a reply that holds outside text is not summarised', async () => {
  const session = await sessionOf(5, (turn) =>
    turn === 1 ? [OUTSIDE, { type: 'text', text: 'planted' }] : wordy(turn),
  );
  model.script(OK, NOTES);
  await session.settle('hi');
  expect(prompt(-1)).toMatch(/question 1\..*left out.*answer 2\./);
  expect(prompt(-1)).not.toContain('planted');
});

test('of two summaries the further one stays, and it goes with its session', async () => {
  const { sessionId, summary } = await sessionOf(3);
  await Promise.all(
    ['reply-2', 'reply-1'].map((messageId) =>
      storeSummary({ owner: 'local', sessionId, messageId, text: messageId }),
    ),
  );
  expect(await summary()).toMatchObject({ text: 'reply-2' });
  await api('DELETE', `/api/sessions/${sessionId}`);
  expect(await summary()).toBeUndefined();
});

/** A reply as a second instance meets it: in the database, and not in this process. */
import { expect, test, vi } from 'vitest';
import { drainReplies } from '@/lib/sessions/live-reply';
import { liveReplies } from '@/lib/sessions/live-reply';
import { api, request } from '../support/api';
import { openSession, todoCall, userMessage } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';

useDatabase();
const model = useModelServer();

async function startElsewhere(...steps) {
  const session = openSession();
  model.script(...steps);
  const message = userMessage('go');
  const reply = session.finish(session.post(message));
  await vi.waitFor(async () => expect((await session.stored())[1].text).not.toBe(''), 20_000);
  liveReplies.delete(session.sessionId);
  return { session, message, reply };
}

test('it can be rejoined, or asked for again, and is followed to its end', async () => {
  let release;
  const wait = new Promise((resolve) => (release = resolve));
  const [call, sql] = todoCall('c', `INSERT INTO todos (title) VALUES ('Milk')`);
  const { session, message, reply } = await startElsewhere({ ...call, text: 'One moment. ', wait }, sql, {
    text: 'Added.',
  });
  const followers = [
    await request('GET', `/api/chat/${session.sessionId}/stream`),
    await session.post(message),
  ];
  release();
  const { text, outputs } = await reply;
  expect(text).toBe('One moment. Added.');
  for (const follower of followers)
    expect(await session.finish(follower)).toMatchObject({ text, outputs, metadata: { state: 'finished' } });
});

test('it can be stopped', async () => {
  const { session, reply } = await startElsewhere({ text: 'Once', hang: true });
  expect((await api('POST', `/api/chat/${session.sessionId}/stop`)).body).toEqual({ stopped: true });
  expect((await session.stored())[1]).toMatchObject({ text: 'Once', metadata: { state: 'stopped' } });
  expect((await reply).metadata.state).toBe('stopped');
});

test('a drain lets a reply finish, and interrupts one that outlasts it', async () => {
  let release;
  model.script(
    { text: 'Quick', wait: new Promise((resolve) => (release = resolve)) },
    { text: 'Slow', hang: true },
  );
  const replies: Promise<{ metadata }>[] = [];
  for (const count of [1, 2]) {
    replies.push(openSession().say('go'));
    await vi.waitFor(() => expect(model.requests).toHaveLength(count), 20_000);
  }
  const patience = new AbortController();
  const drained = drainReplies(patience.signal);
  release();
  expect((await replies[0]).metadata.state).toBe('finished');
  patience.abort();
  await drained;
  expect((await replies[1]).metadata.state).toBe('interrupted');
});

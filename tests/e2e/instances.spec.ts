import { test as base, expect } from '@playwright/test';
import { startApp } from '../support/app';
import { connect, newTurn } from '../support/client';
import { startModelServer } from '../support/model-server';
import { startNtfyServer } from '../support/ntfy-server';
import { createDatabase } from '../support/postgres';
import { startRelay } from '../support/relay';

const SERVER = process.env.ERRAND_TEST_POSTGRES;
const UNSET = 'NOT TESTED: several instances. Set ERRAND_TEST_POSTGRES to a Postgres server to test them.';
if (!SERVER) console.warn(`\n${UNSET}\n`);
base.skip(!SERVER, UNSET);

/** Every test has two processes, `a` and `b`, started at the same moment on one empty database. */
const test = base.extend({
  async pair({}, provide, testInfo) {
    const database = await createDatabase(SERVER);
    const [relay, model, ntfy] = await Promise.all([
      startRelay(database.url),
      startModelServer(),
      startNtfyServer(),
    ]);
    const settings = {
      DATABASE_URL: relay.url,
      OPENAI_BASE_URL: model.baseUrl,
      OPENAI_MODEL: 'scripted',
      ERRAND_URL_NTFY: ntfy.origin,
    };
    const apps = await Promise.all([startApp(settings, ''), startApp(settings, '')]);
    const [a, b] = apps.map((app) => ({ ...app, ...connect(app.url) }));
    await provide({ a, b, relay, model, ntfy });
    for (const app of apps) {
      if (testInfo.status !== 'passed') await testInfo.attach('server', { body: app.output() });
      await app.close();
    }
    relay.down();
    await Promise.all([model.close(), ntfy.close(), database.drop()]);
    model.verify();
  },
});

const adding = (request, sql) => [{ tool: 'todo', input: { crud: 'c', request } }, { sql }];
const ADD_MILK = adding('add milk', "INSERT INTO todos (title) VALUES ('Milk')");
const ADD_MILK_AGAIN = adding('put milk on the list', "INSERT INTO todos (title) SELECT 'Milk'");

/** Starts a turn that has added a to-do and said a few words, and that ends only on `finish()`. */
async function startTurn(instance, model) {
  let finish;
  model.script(...ADD_MILK, { text: 'Milk is on', wait: new Promise((resolve) => (finish = resolve)) });
  const turn = newTurn('We have run out of milk, as it happens');
  const reply = await instance.chat(turn);
  await expect.poll(reply.text).toBe('Milk is on');
  return { turn, reply, finish };
}

const storedReply = async (instance, turn) => (await instance.messages(turn)).at(-1);
const stateOf = (instance, turn) => async () => (await storedReply(instance, turn)).metadata.state;
const health = (instance) => async () => (await instance.api('GET', '/api/health')).status;

async function expectRetryToDoubleNothing(instance, model, turn) {
  model.script(...ADD_MILK_AGAIN, { text: 'It is on the list.' });
  const retried = await instance.chat(turn, 'retry');
  await retried.ended;
  expect(retried.outcome().state).toBe('finished');
  expect(await instance.titles()).toEqual(['Milk']);
  expect(await instance.list('/api/changes')).toHaveLength(1);
  expect(await instance.messages(turn)).toHaveLength(2);
}

test('a turn on one instance is locked, rejoined and stopped on the other', async ({
  pair: { a, b, model },
}) => {
  const { turn, reply } = await startTurn(a, model);
  const second = await b.api('POST', '/api/chat', newTurn('And another thing', turn.sessionId));
  expect(second).toMatchObject({ status: 409, body: { error: { code: 'session_busy' } } });

  const followers = [await b.rejoin(turn), await b.chat(turn)];
  for (const follower of followers) await expect.poll(follower.text).toBe('Milk is on');

  expect((await b.api('POST', `/api/chat/${turn.sessionId}/stop`)).body).toEqual({ stopped: true });
  for (const stream of [reply, ...followers]) {
    expect(await stream.ended).toBe(true);
    expect([stream.text(), stream.outcome().state]).toEqual(['Milk is on', 'stopped']);
  }
  await expect.poll(() => model.requests.at(-1).left).toBe(true);
  expect(await b.titles()).toEqual(['Milk']);
});

test('news, reminders and the rate limit are shared', async ({ pair: { a, b, model, ntfy } }) => {
  await test.step('a change on one is announced by the other', async () => {
    const news = await b.news();
    await a.api('POST', '/api/todos', { title: 'Water the plants' });
    await expect.poll(() => news.events.map(({ topic }) => topic)).toContain('changes');
  });

  await test.step('60 turns a minute are counted over both', async () => {
    model.script(...Array.from({ length: 60 }, () => ({ text: 'Hello.' })));
    const replies = await Promise.all(
      Array.from({ length: 70 }, (_, index) => [a, b][index % 2].chat(newTurn('Good morning to you'))),
    );
    await Promise.all(replies.map(({ ended }) => ended));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(60);
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(10);
  });

  await test.step('each reminder goes out once', async () => {
    await a.api('PATCH', '/api/settings', { ntfyTopic: 'errand-instances-test' });
    const [dueDate, dueTime] = new Date(Date.now() + 300_000).toISOString().slice(0, 16).split('T');
    const titles = Array.from({ length: 20 }, (_, index) => `Call ${index + 10}`);
    for (const title of titles)
      await b.api('POST', '/api/todos', { title, dueDate, dueTime, timeZone: 'UTC', remindBefore: 15 });
    await expect.poll(() => ntfy.received.length).toBeGreaterThanOrEqual(titles.length);
    // Once both have ended, no second copy can still be on its way.
    await Promise.all([a.stop(), b.stop()]);
    expect(ntfy.received.map(({ title }) => title).sort((x, y) => x.localeCompare(y))).toEqual(titles);
  });
});

test('when one is killed mid-turn, the other shows what was done, and Retry doubles nothing', async ({
  pair: { a, b, model },
}) => {
  const { turn } = await startTurn(a, model);
  const follower = await b.rejoin(turn);
  await expect.poll(follower.text).toBe('Milk is on');
  await a.stop('SIGKILL');

  expect(await follower.ended).toBe(true);
  expect(follower.outcome().state).toBe('interrupted');
  const { metadata, parts } = await storedReply(b, turn);
  expect(metadata).toMatchObject({ state: 'interrupted', error: { code: 'turn_interrupted' } });
  expect(parts.filter(({ type }) => type !== 'step-start')).toMatchObject([
    { type: 'tool-todo', output: { status: 'applied' } },
    { type: 'text', text: 'Milk is on' },
  ]);
  await expectRetryToDoubleNothing(b, model, turn);
});

test('SIGTERM lets a running reply finish, while the other instance takes over', async ({
  pair: { a, b, model },
}) => {
  const { turn, reply, finish } = await startTurn(a, model);
  const exited = a.stop('SIGTERM');
  await expect.poll(() => health(a)().catch(() => 'closed')).not.toBe(200);
  expect(await health(b)()).toBe(200);
  finish();
  expect(await reply.ended).toBe(true);
  expect(reply.outcome().state).toBe('finished');
  expect(await exited).toBe(0);
  expect(await stateOf(b, turn)()).toBe('finished');
});

test('both outlive a restart of the database', async ({ pair: { a, b, relay, model } }) => {
  const news = await b.news();
  const { turn, reply, finish } = await startTurn(a, model);
  relay.down();
  for (const instance of [a, b]) await expect.poll(health(instance)).toBe(503);
  expect((await b.api('POST', '/api/todos', { title: 'Never saved' })).status).toBe(503);
  finish();
  await reply.ended;
  expect(reply.outcome().state, 'a reply that could not be stored').toBe('failed');

  await relay.up();
  for (const instance of [a, b]) await expect.poll(health(instance)).toBe(200);
  await expect.poll(() => news.events.map(({ topic }) => topic)).toContain('all');
  await expect.poll(stateOf(b, turn)).toBe('interrupted');
  await expectRetryToDoubleNothing(b, model, turn);

  news.events.length = 0;
  await a.api('POST', '/api/todos', { title: 'Saved' });
  await expect.poll(() => news.events.map(({ topic }) => topic)).toContain('changes');
});

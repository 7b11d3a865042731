import { expect, test, vi } from 'vitest';
import { drainReplies } from '@/lib/sessions/live-reply';
import { api } from '../support/api';
import { openSession, todoCall, userMessage } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { titles } from '../support/todos';

useDatabase();
const model = useModelServer();

const add = (title) => todoCall('c', `INSERT INTO todos (title) VALUES ('${title}')`, `add ${title}`);
const LOOK = todoCall('r', 'SELECT * FROM todos');
const routeTo = (specialist) => ({ sql: JSON.stringify({ specialist }) });
const plan = (...steps) => ({ tool: 'plan', input: { steps } });
const lastMessage = (index) => model.requests.at(index).body.messages.at(-1).content;
const offered = (index) => model.requests.at(index).body.tools?.map((tool) => tool.function.name) ?? [];
const states = ({ steps }) => steps.map(({ key, state, agent }) => `${key} ${state} ${agent ?? ''}`.trim());

test('"add milk" costs three model calls, and the reply records each', async () => {
  model.script(...add('Milk'), { text: 'Added.' });
  const { details } = (await openSession().say('add milk')).metadata;
  expect(details.runs).toEqual([{ agent: 'assistant', state: 'finished' }]);
  expect(details.steps.map(({ agent, tools }) => [agent, ...tools])).toEqual([
    ['assistant', 'todo'],
    ['sql'],
    ['assistant'],
  ]);
  expect(details.steps[0].inputTokens).toBeGreaterThan(0);
});

test('an identical call is not run again: one nudge, then a clean stop', async () => {
  model.script(...LOOK, LOOK[0], LOOK[0], { sql: 'I looked, and could not do more.' });
  const reply = await openSession().say('look');
  expect(lastMessage(-2)).toContain('repeating yourself');
  expect(lastMessage(-1)).toContain('what was done and what was not');
  expect([reply.outputs.length, reply.metadata.details.runs[0].state]).toEqual([1, 'stopped']);
});

test('a repeated reply gets the nudge too', async () => {
  const step = (request) => [
    { text: 'Let me check.', tool: 'todo', input: { crud: 'r', request } },
    { sql: 'SELECT 1' },
  ];
  model.script(...step('a'), ...step('b'), ...step('c'), { sql: '' });
  expect((await openSession().say('look')).text).toContain('I stopped, because I was repeating myself');
  expect(lastMessage(4)).toContain('repeating yourself');
});

test('after a write, the same read is run again', async () => {
  model.script(...LOOK, ...add('Milk'), ...LOOK, { text: 'One now.' });
  expect((await openSession().say('go')).outputs.at(-1).items).toHaveLength(1);
});

test('the planner takes a session over, keeps it, and hands it back', async () => {
  const session = openSession();
  model.script(
    { tool: 'delegate', input: { specialist: 'planner', task: 'a long trip' } },
    { text: 'Where to?' },
    { text: 'When?' },
  );
  expect((await session.say('help me think about a trip')).metadata.speaker).toBe('planner');
  expect((await session.say('Japan')).metadata.speaker).toBe('planner');
  expect(offered(-1)).toEqual(['travel', 'weather', 'trip_todos', 'hand_back']);

  model.script({ tool: 'hand_back' }, ...add('Milk'), { text: 'Added.' });
  expect((await session.say('add milk')).metadata.speaker).toBe('assistant');
  expect([(await api('GET', `/api/sessions/${session.sessionId}`)).body.speaker, await titles()]).toEqual([
    null,
    ['Milk'],
  ]);
});

test('the user can take a session back, and agents cannot pass it to and fro', async () => {
  const session = openSession();
  const handOver = { tool: 'delegate', input: { specialist: 'planner', task: 'trip' } };
  model.script(handOver, { tool: 'hand_back' }, { text: 'Mine, then.' });
  await session.say('trip?');
  expect(offered(-1)).not.toContain('delegate');

  model.script(handOver, { text: 'Where to?' }, { text: 'Hello.' });
  await session.say('a trip');
  await api('PATCH', `/api/sessions/${session.sessionId}`, { speaker: null });
  expect((await session.say('hi')).metadata.speaker).toBeUndefined();
});

test('a plan routes each step, passes results on, and closes with a summary', async () => {
  model.script(
    plan({ key: 'pick', task: 'Pick a fruit' }, { key: 'add', task: 'Add {pick} to the list' }),
    { sql: 'Hmm, the chef?' },
    { text: 'Mango {add}' },
    routeTo('keeper'),
    ...add('Mango'),
    { text: 'Added mango.' },
    { text: 'I added mango.' },
  );
  const reply = await openSession().say('pick a fruit and add it');
  expect(states(reply.outputs[0])).toEqual(['pick done assistant', 'add done keeper']);
  expect(lastMessage(4)).toMatch(/^Add Mango \{add\} to the list/);
  expect(reply.parts.find(({ type }) => type === 'tool-todo').toolMetadata.delegation).toMatchObject({
    agent: 'keeper',
    step: 'add',
  });
  expect(model.requests.at(-1).body.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
  ]);
  expect([reply.text, reply.metadata.nothingSaved]).toEqual(['I added mango.', undefined]);
});

test('independent steps run together, and a failed one costs only what needs it', async () => {
  let arrived = 0;
  let release;
  const together = new Promise((resolve) => (release = resolve));
  async function byTask({ messages, tools }) {
    if (!tools) return routeTo('assistant');
    if (++arrived === 3) release();
    await together;
    const task = messages.at(-1).content;
    if (task.startsWith('A')) return { status: 400 };
    return task.startsWith('B') ? { text: 'Fine.' } : { tool: 'give_up', input: { reason: 'No such city.' } };
  }
  const steps = [
    { key: 'a', task: 'A' },
    { key: 'b', task: 'B' },
    { key: 'c', task: 'C' },
    { key: 'd', task: 'D', needs: ['a', 'b'] },
  ];
  model.script(plan(...steps), ...Array(6).fill(byTask), { text: 'Partly.' });
  const reply = await openSession().say('go');
  expect(states(reply.outputs[0])).toEqual([
    'a failed assistant',
    'b done assistant',
    'c failed assistant',
    'd skipped',
  ]);
  expect(lastMessage(-1)).toContain('c: failed. No such city.');
  expect(reply.metadata.details.runs.map(({ state }) => state)).toEqual(
    expect.arrayContaining(['failed', 'stopped', 'finished']),
  );
});

test.each([
  ['Stop', (sessionId) => api('POST', `/api/chat/${sessionId}/stop`)],
  ['a shutdown', () => drainReplies(AbortSignal.abort())],
])('a plan that %s cut short goes on with Retry, and repeats no write', async (_cause, cut) => {
  const session = openSession();
  model.script(
    plan({ key: 'a', task: 'Add milk' }, { key: 'b', task: 'Add eggs', needs: ['a'] }),
    routeTo('keeper'),
    ...add('Milk'),
    { text: 'Milk is in.' },
  );
  model.script(routeTo('keeper'), ...add('Eggs'), { text: 'Eggs', hang: true });
  const first = session.finish(session.post(userMessage('go')));
  await vi.waitFor(() => expect(model.requests).toHaveLength(9), 20_000);
  await cut(session.sessionId);
  expect(states((await first).outputs[0])).toEqual(['a done keeper', 'b waiting keeper']);

  model.script(...add('Eggs'), { text: 'Eggs are in.' }, { text: 'Both added.' });
  const reply = await session.again('retry');
  expect(lastMessage(9)).toContain('added #2 "Eggs"');
  expect([states(reply.outputs[0]), reply.text]).toEqual([['a done keeper', 'b done keeper'], 'Both added.']);
  expect(await titles()).toEqual(['Milk', 'Eggs']);
});

test('a plan and its specialists share 40 steps', async () => {
  model.script(plan({ key: 'a', task: 'Look' }), routeTo('keeper'));
  for (let step = 0; step < 36; step++) model.script(...todoCall('r', 'SELECT 1', `look ${step}`));
  model.script({ sql: 'Out of steps.' }, { sql: 'It could not be finished.' });
  const { outputs, metadata } = await openSession().say('go');
  expect(outputs[0].steps).toMatchObject([{ state: 'failed', result: 'Out of steps.' }]);
  expect(metadata.details.steps.filter(({ agent }) => agent !== 'sql')).toHaveLength(40);
});

test('steps that run together share those 40 too', async () => {
  model.script(plan(...['a', 'b', 'c', 'd'].map((key) => ({ key, task: 'Look' }))));
  let steps = 1;
  function lookOn(body) {
    const isSql = JSON.stringify(body.messages[0]).includes('PostgreSQL');
    const isLast = JSON.stringify(body.messages).includes('The plan has ended');
    if (!isLast) model.script(lookOn);
    if (isSql) return { sql: 'SELECT 1' };
    steps++;
    return body.tools ? todoCall('r', '', `look ${steps}`)[0] : { text: 'Out of steps.' };
  }
  model.script(lookOn);
  const { outputs, metadata } = await openSession().say('go');
  expect([steps, metadata.state]).toEqual([40, 'finished']);
  expect(outputs[0].steps.map(({ result }) => result)).toContainEqual(
    expect.stringContaining('limit of steps'),
  );
});

test('a plan whose steps need each other in a circle goes back to the model', async () => {
  model.script(plan({ key: 'a', task: 'A', needs: ['b'] }, { key: 'b', task: 'B', needs: ['a'] }), {
    text: 'Sorry.',
  });
  await openSession().say('go');
  expect(lastMessage(-1)).toContain('only earlier steps');
});

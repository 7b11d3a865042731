import { beforeEach, expect, test } from 'vitest';
import { config } from '@/lib/config';
import { LIMITS } from '@/lib/limits';
import { api } from '../support/api';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, titles } from '../support/todos';
import { setTime, useOpenMeteo } from '../weather/service';
import { useSmallModel } from './small-model';

useDatabase();
useOpenMeteo();
const model = useSmallModel();
beforeEach(() => void setTime('2030-01-09T08:00:00Z'));

const say = (text) => openSession().say(text);

test.each([
  ['wat do i have tmrw', 'Still to do · Tomorrow: 1 to-do.', ['Visit Grandma']],
  ['when am i seeing grandma', '“Visit Grandma” is still to do · Tomorrow.', ['Visit Grandma']],
  ['高优先级的有哪些', '未完成 · 高优先级：1 条。', ['Tax return']],
])('a question about the list says what was looked for: %s', async (question, text, found) => {
  await addTodos(
    { title: 'Visit Grandma', dueDate: '2030-01-10' },
    { title: 'Tax return', priority: 'high' },
  );
  model.answers('show');
  const reply = await say(question);
  expect([reply.text, reply.outputs[0].items.map(({ title }) => title)]).toEqual([text, found]);
});

test('the model points at the place, and a follow-up keeps the day', async () => {
  const session = openSession();
  model.answers('weather', 'london', 'weather', 'Tokyo');
  await session.say('is it chucking it down in london tomorrow');
  const { parts } = await session.say('And in Tokyo?');
  expect(parts.find(({ type }) => type === 'tool-weather')).toMatchObject({
    input: { place: 'Tokyo', date: '2030-01-10' },
    output: { status: 'ok' },
  });
});

test('conversation is the model’s own words, and a false claim in it is marked', async () => {
  model.answers('chat', "I've added that to your list.");
  const { text, metadata } = await say('hello there');
  expect([text, metadata.nothingSaved]).toEqual(["I've added that to your list.", true]);
  expect(model.requests[1].body.tools).toBeUndefined();
});

test('a job that is too much for a small model offers a larger one', async () => {
  model.answers('research');
  for (const text of ['compare the best e-readers in depth', 'x'.repeat(LIMITS.guidedCharacters + 1)])
    expect(await say(text)).toMatchObject({
      text: expect.stringContaining('larger'),
      metadata: { offerModel: true },
    });
});

test('a server is held to the answers by a grammar or a JSON schema, and one that ignores it is named', async () => {
  model.answers('add');
  await say('haircut on friday');
  expect(model.requests[0].body.grammar).toMatch(/^root ::= "add" \| "done" \|/);

  config().guided = 'schema';
  model.answers('{"answer": "add"}', 'Sure! I can help.');
  await say('dentist on friday');
  expect(model.requests[1].body.response_format.json_schema.schema.properties.answer.enum).toContain('done');
  expect((await say('optician on friday')).metadata.error.code).toBe('model_not_guided');
  expect(await titles()).toEqual(['haircut', 'dentist']);
});

test('Test asks a guided server a closed question, and no tool call', async () => {
  const connection = { provider: 'custom', baseUrl: model.baseUrl, model: 'scripted', guided: 'grammar' };
  model.answers('k7q', 'Hello!');
  expect((await api('POST', '/api/model/test', connection)).status).toBe(200);
  expect((await api('POST', '/api/model/test', connection)).body.error.code).toBe('model_not_guided');
});

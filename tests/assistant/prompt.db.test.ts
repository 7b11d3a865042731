import { getEncoding } from 'js-tiktoken';
import { expect, test } from 'vitest';
import { api } from '../support/api';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';

useDatabase();
const model = useModelServer();

const prefixOf = ({ body: { messages, tools } }) => messages[0].content + JSON.stringify(tools);

test('the assistant has at most 7 tools and 1,500 tokens of prefix, the same in every turn', async () => {
  model.script({ text: 'Hello.' }, { text: '你好。' });
  await openSession().say('hello');
  await api('PATCH', '/api/settings', { language: 'zh', timeZone: 'Europe/Paris', homeCity: 'Paris' });
  await api('POST', '/api/facts', { text: 'I am vegetarian' });
  await openSession().say('你好');

  const [first, second] = model.requests;
  expect(prefixOf(second)).toBe(prefixOf(first));
  expect(first.body.tools.length).toBeLessThanOrEqual(7);
  expect(getEncoding('o200k_base').encode(prefixOf(first)).length).toBeLessThanOrEqual(1500);
});

test("the researcher, whose searches leave the machine, is not told the user's facts", async () => {
  await api('POST', '/api/facts', { text: 'I am vegetarian' });
  model.script(
    { tool: 'delegate', input: { specialist: 'researcher', task: 'Tofu' } },
    { text: 'A curd.' },
    { text: 'A curd.' },
  );
  await openSession().say('what is tofu?');
  expect(model.requests.map(({ body }) => JSON.stringify(body).includes('vegetarian'))).toEqual([
    true,
    false,
    true,
  ]);
});

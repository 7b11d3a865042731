import { expect, test } from 'vitest';
import { useModelServer } from '../support/model';

const server = useModelServer();
const user = { role: 'user', content: 'Hi' };
const post = (path, body) =>
  fetch(`${server.baseUrl}/${path}`, { method: 'POST', body: JSON.stringify(body) });

test.each([
  ['unexpected call', 'chat/completions', { messages: [user] }],
  [
    'no result for',
    'chat/completions',
    { messages: [{ role: 'assistant', tool_calls: [{ id: 'a' }] }, user] },
  ],
  ['no tool call', 'chat/completions', { messages: [{ role: 'tool', tool_call_id: 'a' }] }],
  ['must both be sent', 'responses', { input: [{ type: 'function_call', call_id: 'a' }] }],
])('refuses and remembers: %s', async (problem, path, body) => {
  expect((await post(path, body)).status).toBe(400);
  expect(() => server.verify()).toThrow(problem);
});

test('a request for SQL may offer no tools', async () => {
  server.script({ sql: 'SELECT 1' });
  await post('chat/completions', { messages: [user], tools: [{ function: { name: 'todo' } }] });
  expect(() => server.verify()).toThrow('offered tools');
});

test('an unused step fails the test', () => {
  server.script({ text: 'Never asked for' });
  expect(() => server.verify()).toThrow('unused step');
});

import { expect, test } from 'vitest';
import { config } from '@/lib/config';
import { openSession, todoCall } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { titles } from '../support/todos';

useDatabase();
const model = useModelServer();

const ADD = todoCall('c', `INSERT INTO todos (title) VALUES ('Milk')`);
const OVERFLOW = {
  status: 400,
  body: { error: { message: 'the request exceeds the available context size, try increasing it' } },
};

test.each([
  ['add milk', [], 'I added milk.', true],
  ['加上牛奶', [], '牛奶已添加。', true],
  ['delete milk', todoCall('d', 'DELETE FROM todos'), 'Milk has been deleted.', true],
  ['add milk', ADD, 'I added milk.', undefined],
  ['show my list', todoCall('r', 'SELECT * FROM todos'), 'Milk has been completed.', undefined],
  ['Did I finish milk?', [], 'Yes, it has been completed.', undefined],
])('"%s", case %#: the warning that nothing was saved', async (message, steps, text, warned) => {
  const session = openSession();
  model.script(...steps, { text });
  expect((await session.say(message)).metadata.nothingSaved).toBe(warned);
  expect((await session.stored())[1].metadata.nothingSaved).toBe(warned);
});

test('a tool result with no closing text gets a closing line', async () => {
  model.script(...ADD, { text: '' });
  expect(await openSession().say('add milk')).toMatchObject({
    text: 'The result is shown above.',
    metadata: { state: 'finished' },
  });
});

test('an empty reply is a failure', async () => {
  model.script({ text: ' ' });
  expect((await openSession().say('hi')).metadata.error.code).toBe('model_no_answer');
});

test('a context overflow goes on with less history, and repeats no write', async () => {
  config().contextTokens = 100_000;
  const session = openSession();
  model.script({ text: 'long '.repeat(2000) }, ...ADD, OVERFLOW, { text: 'Added.' });
  await session.say('talk');
  expect(await session.say('add milk')).toMatchObject({ text: 'Added.', outputs: [{ status: 'applied' }] });
  expect(model.requests.at(-1).body.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
  ]);
  expect(await titles()).toEqual(['Milk']);
});

test('an overflow that shortening cannot cure is told', async () => {
  model.script(OVERFLOW, OVERFLOW, OVERFLOW, OVERFLOW);
  expect((await openSession().say('hi')).metadata.error.code).toBe('model_context');
});

test('a tool result that is too long for the context is cut for the model, and whole on the card', async () => {
  const values = Array.from({ length: 100 }, (_, index) => `('${index} ${'长'.repeat(20)}')`).join();
  model.script(
    ...todoCall('c', `INSERT INTO todos (title) VALUES ${values}`),
    ...todoCall('r', 'SELECT * FROM todos'),
    { text: 'Many.' },
  );
  expect((await openSession().say('go')).outputs[1].items).toHaveLength(100);
  expect(model.requests.at(-1).body.messages.at(-1).content).toMatch(/^100 found:[^]*"\n\(cut to fit/);
});

test('silence after a malformed call does not point to a result', async () => {
  model.script({ tool: 'todo', input: { date: 'today' } }, { text: '' });
  expect((await openSession().say('What is on today?')).text).toBe(
    'That did not work, and nothing was done. Try other words.',
  );
});

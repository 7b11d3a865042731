import { expect, test } from 'vitest';
import { api } from '../support/api';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { titles } from '../support/todos';

useDatabase();
const model = useModelServer();

const DOWN = [{ status: 503 }, { status: 503 }, { status: 503 }];

test('a connected model answers, unless the rules come first and are sure', async () => {
  const session = openSession();
  model.script({ text: 'Hello.' });
  expect((await session.say('add milk')).metadata.quick).toBeUndefined();

  await api('PATCH', '/api/settings', { quickCommands: true });
  expect((await session.say('add milk')).metadata.quick).toBe(true);
  for (const text of [
    'how should I order my to-do list?',
    'delete the hard ones',
    'add eggs and delete milk',
  ]) {
    model.script({ text: 'From the model.' });
    expect((await session.say(text)).text).toBe('From the model.');
  }
  expect(await titles()).toEqual(['milk']);
});

test('the rules answer when the model is down, and say so', async () => {
  model.script(...DOWN);
  expect(await openSession().say('add milk')).toMatchObject({
    text: expect.stringContaining('could not be reached'),
    metadata: { state: 'finished', quick: true },
  });
  expect(await titles()).toEqual(['milk']);
});

test.each([
  ['the rules do not understand', 'write a poem', DOWN],
  ['the key is wrong', 'add milk', [{ status: 401 }]],
  ['the request is refused', 'add milk', [{ status: 400 }]],
  ['the model had begun', 'add milk', [{ text: 'I will', cut: true }]],
])('the error stands when %s', async (_, text, steps) => {
  model.script(...steps);
  expect((await openSession().say(text)).metadata.state).toBe('failed');
  expect(await titles()).toEqual([]);
});

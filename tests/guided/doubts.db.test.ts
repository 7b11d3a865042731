import { beforeEach, expect, test } from 'vitest';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, allTodos } from '../support/todos';
import { setTime } from '../weather/service';
import { DIFFERENT, SAME, useSmallModel } from './small-model';

useDatabase();
const model = useSmallModel();

let before;
beforeEach(async () => {
  setTime('2030-01-09T08:00:00Z');
  const timed = (title, dueTime) => ({ title, dueDate: '2030-01-10', dueTime });
  await addTodos(
    'Pay the rent',
    timed('Meeting with Al', '10:00'),
    timed('Meeting with Bo', '14:00'),
    '交话费',
    'Cancel the paper',
  );
  before = await allTodos();
});

test.each([
  ["I still haven't paid the rent", 'done'],
  ['nearly paid the rent', 'done'],
  ["don't delete the rent one", 'delete'],
  ['if I scrap the rent one it is gone', 'delete'],
  ['话费还没交呢', 'done'],
  ['话费那条别删', 'delete'],
])('a remark changes nothing, whatever the model says: %s', async (text, answer) => {
  model.answers(answer);
  const { metadata } = await openSession().say(text);
  expect(metadata.state).toBe('finished');
  expect(await allTodos()).toEqual(before);
});

test.each(['the rent can wait', 'ugh, cancel the paper'])(
  'a delete needs words that ask for one: %s',
  async (text) => {
    model.answers('delete');
    const session = openSession();
    const { text: question, metadata } = await session.say(text);
    expect(question).toMatch(/^Delete “.+”\?$/);
    expect(await allTodos()).toEqual(before);
    await session.say(metadata.choices[0].message);
    expect(await allTodos()).toHaveLength(before.length - 1);
  },
);

test.each([
  ['its button', ({ choices }) => choices[1].message],
  ['its place', () => 'the second one'],
  ['its name', () => 'the one with Bo'],
])('two that fit are a choice, and the edit is made to the one picked by %s', async (_, answerTo) => {
  model.answers('change');
  const session = openSession();
  const { text, metadata } = await session.say('push the meeting back half an hour');
  expect([text, ...metadata.choices.map(({ label }) => label)]).toEqual([
    'Which one should I move?',
    'Meeting with Al',
    'Meeting with Bo',
  ]);
  expect(await allTodos()).toEqual(before);
  await session.say(answerTo(metadata));
  expect((await allTodos()).slice(1, 3)).toMatchObject([{ dueTime: '10:00' }, { dueTime: '14:30' }]);
});

test('what somebody else did is at most a question', async () => {
  model.answers('done', SAME, 'done');
  expect((await openSession().say('my brother paid his rent')).text).toBe('Tick off “Pay the rent”?');
  expect(await allTodos()).toEqual(before);
});

test('a near miss is not ticked off', async () => {
  model.answers('done', "'Pay the rent'", DIFFERENT);
  expect((await openSession().say('water bill sorted')).text).toMatch(/^I could not tell which/);
  expect(await allTodos()).toEqual(before);
});

test('a move with no date asks for one, and the answer completes it', async () => {
  model.answers('change');
  const session = openSession();
  expect((await session.say('reschedule the rent')).text).toMatch(/^To when\?/);
  await session.say('friday');
  expect((await allTodos())[0].dueDate).toBe('2030-01-11');
});

test('a class with a word that was not read is only offered', async () => {
  model.answers('delete');
  const session = openSession();
  expect((await session.say('scrap everything boring tomorrow')).metadata.choices).toEqual([
    { label: 'Yes, these 2', message: 'Delete #2 #3' },
  ]);
  expect((await session.say('no')).text).toBe('All right. I left your list as it is.');
  expect(await allTodos()).toEqual(before);
});

test('what is on the list already is not added unasked, and "yes" presses the only button', async () => {
  model.answers('add');
  const session = openSession();
  expect((await session.say('need to pay the rent')).text).toContain('is on your list already');
  expect(await allTodos()).toEqual(before);
  await session.say('yes');
  expect((await allTodos()).at(-1).title).toBe('pay the rent');
});

test.each([
  ['remove the note from the rent', ['delete', SAME]],
  ['they raised the rent', ['done', SAME, 'still open']],
  ['booked the meeting with Al', ['done']],
  ["I'm off on monday so push the meeting with Al to 4", ['change']],
  ['the rent is no longer urgent', ['change', SAME]],
])('words that only resemble an edit change nothing: %s', async (text, answers) => {
  model.answers(...answers);
  expect((await openSession().say(text)).metadata.state).toBe('finished');
  expect(await allTodos()).toEqual(before);
});

test('after a question about the list, a bare day asks again and moves nothing', async () => {
  model.answers('show');
  const session = openSession();
  await session.say('when is the meeting with Al');
  expect((await session.say('and friday')).text).toBe('Still to do · Friday: nothing.');
  expect(await allTodos()).toEqual(before);
});

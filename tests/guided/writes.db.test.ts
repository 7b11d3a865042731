import { beforeEach, expect, test } from 'vitest';
import { api } from '../support/api';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, allTodos, titles } from '../support/todos';
import { setTime } from '../weather/service';
import { SAME, useSmallModel } from './small-model';

useDatabase();
const model = useSmallModel();
// A Wednesday.
beforeEach(() => void setTime('2030-01-09T08:00:00Z'));

const say = (text) => openSession().say(text);

test('the rules answer a plain command, with no model call', async () => {
  expect((await say('remind me to read tomorrow at 9')).metadata.quick).toBe(true);
  expect(await allTodos()).toMatchObject([{ title: 'read', dueDate: '2030-01-10', dueTime: '09:00' }]);
});

test('an addition goes through the tool: guarded SQL, a receipt, a closing line from it, and Undo', async () => {
  model.answers('add');
  const { text, outputs } = await say("Zoë's *party* tmrw 4pm");
  expect(text).toMatch(/^Added “Zoë's \\\*party\\\*” · Tomorrow 4:00/);
  expect(outputs).toMatchObject([
    {
      status: 'applied',
      sql: "INSERT INTO todos (title, due_date, due_time) VALUES ('Zoë''s *party*', '2030-01-10', '16:00')",
    },
  ]);
  await api('POST', `/api/changes/${outputs[0].changeId}/undo`);
  expect(await titles()).toEqual([]);
});

test.each([
  ['ugh gotta unblock the drain at some point', ['add'], [{ title: 'unblock the drain', dueDate: null }]],
  ['add call the vet. its urgent', [], [{ title: 'call the vet', priority: 'high' }]],
  [
    'add milk and eggs tomorrow',
    ["('milk'),"],
    [
      { title: 'milk', dueDate: '2030-01-10' },
      { title: 'eggs', dueDate: '2030-01-10' },
    ],
  ],
  ['add fish and chips', ["('fish and chips');"], [{ title: 'fish and chips' }]],
  [
    'yoga tomorrow 7am and dinner friday 8pm',
    ['add'],
    [
      { title: 'yoga', dueTime: '07:00' },
      { title: 'dinner', dueDate: '2030-01-11', dueTime: '20:00' },
    ],
  ],
  ['加两条：取快递、交物业费', ["('取快递'),"], [{ title: '取快递' }, { title: '交物业费' }]],
  [
    '明天上午9点交材料，下午2点去税务局',
    ['add'],
    [
      { title: '交材料', dueTime: '09:00' },
      { title: '去税务局', dueDate: '2030-01-10', dueTime: '14:00' },
    ],
  ],
])('adds: %s', async (text, answers, todos) => {
  model.answers(...answers);
  await say(text);
  expect(await allTodos()).toMatchObject(todos);
});

test.each([
  ['make the dinner an hour later', { dueDate: '2030-01-10', dueTime: '19:00' }],
  ['move dinner to an hour later', { dueDate: '2030-01-10', dueTime: '19:00' }],
  ['bring dinner forward by an hour and a half', { dueTime: '16:30' }],
  ['push dinner back a week', { dueDate: '2030-01-17', dueTime: '18:00' }],
  ['postpone dinner by a month', { dueDate: '2030-02-10', dueTime: '18:00' }],
  ['dinner is at 7 now', { dueDate: '2030-01-10', dueTime: '19:00' }],
  ['dinner is on saturday, not friday', { dueDate: '2030-01-12', dueTime: '18:00' }],
  ['dinner has no date any more', { dueDate: null, dueTime: null }],
  ['dinner提前一刻钟', { dueTime: '17:45' }],
  ['dinner is top priority', { priority: 'high' }],
  ['the 6pm dinner is now at 8', { dueTime: '20:00' }],
  ['dinner to friday and make it high priority', { dueDate: '2030-01-11', priority: 'high' }],
  ['rename dinner to supper with Al', { title: 'supper with Al' }],
  ['note on dinner: bring wine', { notes: 'bring wine' }],
  ['tag dinner as family', { tags: ['family'] }],
])('code reads the change: %s', async (text, todo) => {
  await addTodos({ title: 'Dinner', dueDate: '2030-01-10', dueTime: '18:00' });
  model.answers('change');
  await say(text);
  expect(await allTodos()).toMatchObject([todo]);
});

test('with no word in common, the model finds the to-do, and is asked again whether it is that one', async () => {
  await addTodos('交电费', '理个发');
  model.answers('done', "'理个发'", SAME, 'done');
  expect((await say('刚从美容院回来了')).text).toBe('已完成“理个发”。');
  expect(await allTodos()).toMatchObject([{ done: false }, { done: true }]);
});

test('a correction and "that one" go by the last card', async () => {
  const session = openSession();
  model.answers('add', 'delete');
  await session.say('barber tomorrow at 3pm');
  await session.say('no, at four');
  expect(await allTodos()).toMatchObject([{ dueDate: '2030-01-10', dueTime: '16:00' }]);
  await session.say('nvm, scrap that');
  expect(await titles()).toEqual([]);
});

test('"I meant the other" takes the edit back and makes it there', async () => {
  await addTodos('Email Kim', 'Email Omar');
  const session = openSession();
  await session.say('tick off email kim');
  await session.say('sorry, I meant omar');
  expect(await allTodos()).toMatchObject([{ done: false }, { done: true }]);
});

test('each request of a message has its own card, and a remark among them changes nothing', async () => {
  await addTodos('Fix the tap', 'Paint the shed');
  model.answers('done', 'done');
  const { outputs } = await say('sorted the tap, havent done the shed, add buy sandpaper');
  expect(outputs).toHaveLength(2);
  expect(await allTodos()).toMatchObject([{ done: true }, { done: false }, { title: 'buy sandpaper' }]);
});

test('a bulk request spares what it names, and a big one waits for approval', async () => {
  await addTodos(...'abcdef'.split('').map((name) => ({ title: `Job ${name}`, dueDate: '2030-01-20' })));
  await addTodos(...['Tiles', 'Blinds', 'Plumber'].map((title) => ({ title, dueDate: '2030-01-10' })));
  model.answers('change', 'delete');
  await say("move all of tomorrow's tasks except the plumber to friday");
  expect((await allTodos()).slice(6).map(({ dueDate }) => dueDate)).toEqual([
    '2030-01-11',
    '2030-01-11',
    '2030-01-10',
  ]);
  expect(await say('wipe everything')).toMatchObject({
    text: 'This waits for your approval.',
    outputs: [{ status: 'pending' }],
  });
  expect(await titles()).toHaveLength(9);
});

test('facts are stored, corrected and forgotten', async () => {
  const facts = async () => (await api('GET', '/api/facts')).body.items.map(({ text }) => text);
  model.answers('remember', 'remember', 'forget');
  await say('btw I drive a Volvo, remember that');
  expect(await facts()).toEqual(['I drive a Volvo']);
  await say('remember that I drive a Fiat now');
  expect(await facts()).toEqual(['I drive a Fiat now']);
  await say('forget that I drive a Fiat');
  expect(await facts()).toEqual([]);
});

test('"off the list" is not the whole list, and "no, undo that" undoes', async () => {
  await addTodos('Dinner with Priya', 'Gym');
  const session = openSession();
  model.answers('delete');
  await session.say('dinner with priya, take it off the list');
  expect(await titles()).toEqual(['Gym']);
  await session.say('wait no undo that');
  expect(await titles()).toEqual(['Dinner with Priya', 'Gym']);
});

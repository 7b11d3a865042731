import { beforeEach, expect, test } from 'vitest';
import { chat } from '@/messages/chat';
import { openSession } from '../support/chat';
import { useDatabase } from '../support/database';
import { addTodos, allTodos, titles } from '../support/todos';
import { setTime, useOpenMeteo } from '../weather/service';

useDatabase();
useOpenMeteo();

// A Wednesday.
beforeEach(() => void setTime('2030-01-09T08:00:00Z'));

const say = (text) => openSession().say(text);

test.each([
  ['add milk', { title: 'milk', dueDate: null }],
  [chat.starterRemind.en, { title: 'read', dueDate: '2030-01-10', dueTime: '09:00' }],
  ['remind me on Friday to go to the bank', { title: 'go to the bank', dueDate: '2030-01-11' }],
  ['Could you put new tyres on my to-do list for tomorrow?', { title: 'new tyres', dueDate: '2030-01-10' }],
  ['add pay rent every month on the 1st #home', { title: 'pay rent', tags: ['home'], dueDate: '2030-02-01' }],
  [chat.starterRemind.zh, { title: '读书', dueDate: '2030-01-10', dueTime: '09:00' }],
  ['请把交房租加到待办里', { title: '交房租' }],
  ['添加买牛奶', { title: '买牛奶' }],
])('adds: %s', async (text, todo) => {
  expect(await say(text)).toMatchObject({
    metadata: { quick: true },
    outputs: [{ status: 'applied', sql: '' }],
  });
  expect(await allTodos()).toMatchObject([todo]);
});

test.each([
  ['I bought the milk', [{ done: true }, {}]],
  ['mark buy milk as done', [{ done: true }, {}]],
  ['move milk to Friday', [{ dueDate: '2030-01-11', dueTime: '10:00' }, {}]],
  ['move milk to 5pm', [{ dueDate: '2030-01-10', dueTime: '17:00' }, {}]],
  ['take milk off my list', [{ title: '写报告' }]],
  ['报告写完了', [{}, { done: true }]],
  ['完成报告', [{}, { done: true }]],
  ['把报告改到周五', [{}, { dueDate: '2030-01-11' }]],
  ['删除写报告', [{ title: 'Buy milk' }]],
])('changes: %s', async (text, todos) => {
  await addTodos({ title: 'Buy milk', dueDate: '2030-01-10', dueTime: '10:00' }, '写报告');
  await say(text);
  expect(await allTodos()).toMatchObject(todos);
});

test.each([
  'add Blue in Green to my evening playlist',
  'add batteries to my cart',
  'add 12 and 30',
  'cancel my reservation',
  'remove my reservation',
  'remind me what a haiku is',
  'remind me how to tie a tie',
  'remind me to do something',
  "I haven't bought the milk",
  'is buy milk done?',
  'delete buy bread',
  'delete it',
  'add eggs and delete milk',
  'move milk to the fridge',
  '添加联系人张三',
  '把音量调到五点',
  '报告还没完成',
  '报告写完了吗',
  '不要提醒我写报告',
])('changes nothing: %s', async (text) => {
  await addTodos('Buy milk', 'Make a reservation', '写报告');
  const before = await allTodos();
  expect((await say(text)).metadata.state).toBe('finished');
  expect(await allTodos()).toEqual(before);
});

test.each([
  [chat.starterToday.en, ['Late', 'Now']],
  [chat.starterToday.zh, ['Late', 'Now']],
  ['what do I have tomorrow', ['Soon']],
  ["What's on this week?", ['Late', 'Now', 'Soon']],
  ['下周有什么安排', ['Later']],
  ["what's overdue?", ['Late']],
  ['show #Home', ['Soon']],
  ['is soon on my list?', ['Soon']],
  ['is skiing on my list?', []],
])('lists: %s', async (text, expected) => {
  await addTodos(
    { title: 'Late', dueDate: '2030-01-02' },
    { title: 'Now', dueDate: '2030-01-09' },
    { title: 'Soon', dueDate: '2030-01-10', tags: ['home'] },
    { title: 'Later', dueDate: '2030-01-14' },
  );
  expect((await say(text)).outputs[0].items.map(({ title }) => title)).toEqual(expected);
});

test.each([
  [chat.starterWeather.en, { place: 'Hangzhou', date: '2030-01-12', days: 2 }],
  [chat.starterWeather.zh, { place: '杭州', date: '2030-01-12', days: 2 }],
  ['Paris weather tomorrow', { place: 'Paris', date: '2030-01-10' }],
  ["What's the weather like in Portland, Maine?", { place: 'Portland, Maine' }],
  ['明天上海会下雨吗', { place: '上海', date: '2030-01-10' }],
  ['北京明天天气', { place: '北京', date: '2030-01-10' }],
  ['北京后天天气怎么样', { place: '北京', date: '2030-01-11' }],
  ['北京明天气温', { place: '北京', date: '2030-01-10' }],
  ['杭州下周天气', { place: '杭州', date: '2030-01-14', days: 7 }],
  ['杭州这周天气怎么样', { place: '杭州', date: '2030-01-09', days: 5 }],
  ['杭州周天天气', { place: '杭州', date: '2030-01-13', days: 1 }],
])('tells the weather: %s', async (text, input) => {
  expect((await say(text)).parts[0]).toMatchObject({ type: 'tool-weather', input, output: { status: 'ok' } });
});

test.each([
  ["What's the weather tomorrow?", 'in Paris', 'Paris'],
  ['Weather in Zzyzzx tomorrow', 'Paris', 'Paris'],
  ['明天天气怎么样', '杭州', '杭州'],
])('after "%s", a place alone gets its weather', async (question, answer, place) => {
  const session = openSession();
  expect((await session.say(question)).outputs).toMatchObject([{ status: 'unanswerable' }]);
  expect((await session.say(answer)).parts[0]).toMatchObject({
    input: { place, date: '2030-01-10' },
    output: { status: 'ok' },
  });
});

test.each([
  ["What's on today?", [{ status: 'read' }]],
  ['Write me a poem', []],
])('"%s" is no answer to which place is meant', async (text, outputs) => {
  const session = openSession();
  await session.say("What's the weather?");
  expect((await session.say(text)).outputs).toMatchObject(outputs);
});

test.each([
  'delete call',
  'complete call',
  'move call to Friday',
  '删除 call',
  '完成 call',
  '把 call 改到周五',
])('offers the matches, and a pick carries out the command: %s', async (text) => {
  await addTodos('Call Ann', 'Call Bo');
  const before = await allTodos();
  const { choices } = (await say(text)).metadata;
  expect(choices.map(({ label }) => label).sort()).toEqual(['Call Ann', 'Call Bo']);
  expect(await allTodos()).toEqual(before);
  const picked = await say(choices.find(({ label }) => label === 'Call Ann').message);
  expect(picked.outputs[0].change.rows).toMatchObject([{ before: { title: 'Call Ann' } }]);
});

test('a doubtful addition is made once it is picked', async () => {
  await say((await say('add trip to the tip')).metadata.choices[0].message);
  expect(await titles()).toEqual(['trip to the tip']);
});

test.each([
  'add dentist on Tuesday at 3pm and call the bank on Wednesday',
  'remind me to stretch at 3pm, then swim at 5pm',
  '提醒我周二下午三点看牙，周三给银行打电话',
])('two errands in one sentence are not saved as one: %s', async (text) => {
  expect((await say(text)).text).toMatch(/more than one time|不止一个时间/);
  expect(await titles()).toEqual([]);
});

test('two things at one time are one to-do', async () => {
  await say('remind me to buy salt and pepper tomorrow at 9');
  expect(await titles()).toEqual(['buy salt and pepper']);
});

test('"it" is the to-do of the last receipt', async () => {
  await addTodos('Other');
  const session = openSession();
  for (const text of ['add milk', 'move it to Friday', 'I did it']) await session.say(text);
  expect((await allTodos())[1]).toMatchObject({ dueDate: '2030-01-11', done: true });
  expect((await session.say('删除它')).text).toBe('已删除。');
  expect(await titles()).toEqual(['Other']);
});

test('undo steps back, and regenerating it undoes no more', async () => {
  const session = openSession();
  for (const text of ['add milk', 'add eggs', 'undo']) await session.say(text);
  await session.again('regenerate');
  expect(await titles()).toEqual(['milk']);
  await session.say('撤销');
  expect(await titles()).toEqual([]);
  expect((await session.say('undo')).text).toBe('There is nothing to undo.');
});

test('retry, regenerate and edit never double a write', async () => {
  const session = openSession();
  await session.say('add milk');
  await session.again('retry');
  await session.again('regenerate');
  expect(await titles()).toEqual(['milk']);
  await session.again('edit', 'add eggs');
  expect(await titles()).toEqual(['eggs']);
});

test.each([
  ['Write me a poem', 'connect a model'],
  ['写一首诗', '连接模型'],
  ['add '.repeat(8000), 'connect a model'],
])('anything else is told what works, and offered a model (%#)', async (text, words) => {
  expect(await say(text)).toMatchObject({
    text: expect.stringContaining(words),
    metadata: { state: 'finished', offerModel: true },
  });
});

test.each([
  ['move call to 2 hours from now', null, '18:00'],
  ['把 call 改到两小时内', null, '18:00'],
  ['move call to in 2 hours', 'Asia/Tokyo', '19:00'],
])('a time counted from now is that very moment: %s', async (text, timeZone, dueTime) => {
  await addTodos({ title: 'Call', dueDate: '2030-02-01', dueTime: '10:00', timeZone });
  await say(text);
  expect(await allTodos()).toMatchObject([{ dueDate: '2030-01-09', dueTime, timeZone }]);
});

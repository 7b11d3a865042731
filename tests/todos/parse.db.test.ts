import { expect, test } from 'vitest';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { allTodos } from '../support/todos';

useDatabase();

const send = (body) => api('POST', '/api/todos/parse', { now: '2037-01-07T10:00', ...body });
const parse = async (text, ignore) => (await send({ text, ignore })).body;

test('a line becomes fields and chips, which can be saved as they are', async () => {
  const { chips, ...fields } = await parse('pay rent every month on the 1st at 9am #home !high');
  expect(fields).toEqual({
    title: 'pay rent',
    dueDate: '2037-02-01',
    dueTime: '09:00',
    timeZone: null,
    repeat: 'FREQ=MONTHLY;BYMONTHDAY=1',
    repeatStart: '2037-02-01',
    tags: ['home'],
    priority: 'high',
  });
  expect(chips).toEqual([
    { kind: 'repeat', text: 'every month on the 1st' },
    { kind: 'time', text: 'at 9am' },
    { kind: 'tag', text: '#home' },
    { kind: 'priority', text: '!high' },
  ]);
  expect(await allTodos()).toEqual([]);
  expect((await api('POST', '/api/todos', fields)).status).toBe(201);
  expect(await allTodos()).toMatchObject([fields]);
});

test('Chinese needs no spaces around its marks', async () => {
  expect(await parse('下周三下午三点半提醒我开会#工作！低')).toMatchObject({
    title: '开会',
    dueDate: '2037-01-14',
    dueTime: '15:30',
    tags: ['工作'],
    priority: 'low',
  });
});

test.each([
  ['Remind me to call Sam tomorrow', 'call Sam'],
  ['tomorrow, remind me to call Sam', 'call Sam'],
  ['remind me at 5 to call Sam', 'call Sam'],
  ['call Sam (tomorrow) about the van', 'call Sam about the van'],
  ['ask Sam to remind me to pay', 'ask Sam to remind me to pay'],
  ['fix #1 in C# at example.com/#top, wow!high', 'fix #1 in C# at example.com/#top, wow!high'],
  ['tomorrow #home', ''],
])('the title of "%s" is "%s"', async (text, title) => {
  expect((await parse(text)).title).toBe(title);
});

test('a tag is never a date, and counts once', async () => {
  expect(await parse('plan #friday #friday')).toMatchObject({
    title: 'plan',
    tags: ['friday'],
    dueDate: null,
  });
});

test('dismissed words stay in the title and set nothing', async () => {
  expect(
    await parse('read Friday notes tomorrow #home #homework !low', ['tomorrow', 'Friday', '#home', '!low']),
  ).toMatchObject({
    title: 'read Friday notes tomorrow #home !low',
    dueDate: null,
    priority: 'normal',
    chips: [{ kind: 'tag', text: '#homework' }],
  });
});

test.each(['soon', '2037-02-30T10:00', '2037-01-07T10:00:00Z'])(
  '%s is refused as the time now',
  async (now) => {
    expect((await send({ text: 'call Sam', now })).status).toBe(422);
  },
);

import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { saveTrip } from '@/lib/travel/store';
import { api, request } from '../support/api';
import { openSession, todoCall } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { addTodos, allTodos } from '../support/todos';
import { sampleTrip } from '../support/trip';
import { useOpenMeteo } from '../weather/service';

useDatabase();
useOpenMeteo();
const model = useModelServer();

const TODOS = [
  { title: '=1+1', notes: '-a "b", c;\nd\\e', tags: ['家', 'x y'], priority: 'high' },
  { title: "'买牛奶", done: true, dueDate: '2099-01-02', priority: 'low' },
  { title: 'Fly', dueDate: '2099-03-01', dueTime: '18:30', timeZone: 'Asia/Tokyo', remindBefore: 120 },
  { title: 'Gym', dueDate: '2099-01-05', dueTime: '07:00', repeat: 'FREQ=WEEKLY;BYDAY=MO' },
];

const textOf = async (url) => (await request('GET', url)).text();
const toSecond = (iso) => iso?.slice(0, 19);
const comparable = async () =>
  (await allTodos()).map((todo) => ({
    ...todo,
    id: 0,
    createdAt: toSecond(todo.createdAt),
    completedAt: toSecond(todo.completedAt),
  }));

test.each(['csv', 'ics', 'json'])('to-dos come back from %s as they were, and only once', async (format) => {
  await addTodos(...TODOS);
  const before = await comparable();
  const file = new Uint8Array(await (await request('GET', `/api/export?format=${format}`)).arrayBuffer());
  for (const { id } of await allTodos()) await api('DELETE', `/api/todos/${id}`);

  expect((await api('POST', '/api/import', file)).body).toMatchObject({
    imported: 4,
    skipped: [],
    warnings: [],
  });
  expect(await comparable()).toEqual(before);
  expect((await api('POST', '/api/import', file)).body).toMatchObject({ imported: 0, duplicates: 4 });
});

test('a CSV opens in Excel with no cell as a formula', async () => {
  await addTodos(TODOS[0]);
  const csv = Buffer.from(await (await request('GET', '/api/export?format=csv')).arrayBuffer()).toString();
  expect(csv).toMatch(
    /^\uFEFFtitle,notes,done,.*,completedAt\r\n'=1\+1,"'-a ""b"", c;\nd\\e",false,high,"\[""家"",""x y""\]",/,
  );
});

/** The first instants of each event, as another calendar works them out. */
async function feedStarts() {
  const calendar = ICAL.Component.fromString(await textOf((await api('POST', '/api/calendar')).body.path));
  return calendar.getAllSubcomponents('vevent').map((event) => {
    const starts = new ICAL.Event(event).iterator();
    const firstFew = Array.from({ length: 3 }, () => starts.next()?.clone()).filter(Boolean);
    return firstFew.map((start) =>
      start.isDate ? start.toString() : start.toJSDate().toISOString().slice(0, 16),
    );
  });
}

test('the feed keeps wall-clock times across a clock change, and short months’ last days', async () => {
  await api('PATCH', '/api/settings', { timeZone: 'Europe/London' });
  await addTodos(
    { title: 'Run', dueDate: '2099-03-22', dueTime: '09:00', repeat: 'FREQ=WEEKLY;UNTIL=20990329' },
    { title: 'Rent', dueDate: '2099-01-31', repeat: 'FREQ=MONTHLY' },
    { title: 'Put off', dueDate: '2099-01-09', repeatStart: '2099-01-01', repeat: 'FREQ=WEEKLY;COUNT=4' },
    { title: 'Done', dueDate: '2099-01-01', done: true },
    'Undated',
  );
  expect(await feedStarts()).toEqual([
    ['2099-03-22T09:00', '2099-03-29T08:00'],
    ['2099-01-31', '2099-02-28', '2099-03-31'],
    ['2099-01-09'],
    ['2099-01-15', '2099-01-22'],
  ]);
});

test('a task that was put off is exported apart from its series, which keeps its weekday', async () => {
  await addTodos({
    title: 'Bins',
    dueDate: '2099-01-09',
    repeatStart: '2099-01-01',
    repeat: 'FREQ=WEEKLY;COUNT=4',
  });
  const file = await textOf('/api/export?format=ics');
  const tasks = ICAL.Component.fromString(file).getAllSubcomponents('vtodo');
  const values = (name) => tasks.map((task) => task.getFirstPropertyValue(name)?.toString());
  expect(values('due')).toEqual(['2099-01-09', '2099-01-15']);
  expect(values('dtstart')).toEqual([undefined, '2099-01-15']);
  expect(values('rrule')).toEqual([undefined, 'FREQ=WEEKLY;COUNT=2']);
  expect(new Set(values('uid')).size).toBe(2);

  const importAgain = async () => (await api('POST', '/api/import', new TextEncoder().encode(file))).body;
  expect(await importAgain()).toMatchObject({ imported: 0, duplicates: 2 });
  await api('DELETE', '/api/todos/1');
  expect(await importAgain()).toMatchObject({ imported: 2, duplicates: 0 });
  expect(await importAgain()).toMatchObject({ imported: 0, duplicates: 2 });
  await api('DELETE', `/api/todos/${(await allTodos()).find(({ repeat }) => repeat).id}`);
  expect(await importAgain()).toMatchObject({ imported: 1, duplicates: 1 });
});

test('a feed has trips, and ends when it is replaced or revoked', async () => {
  const trip = await saveTrip('local', sampleTrip());
  const create = async () => (await api('POST', '/api/calendar')).body.path;
  const [first, second] = [await create(), await create()];
  expect((await request('GET', first)).status).toBe(404);
  expect(await textOf(second)).toContain(`UID:${trip.id}-trip@errand`);
  expect((await api('GET', '/api/calendar')).body).toEqual({ exists: true });
  await api('DELETE', '/api/calendar');
  expect((await request('GET', second)).status).toBe(404);
});

test('a chat’s Markdown says what its cards said, and keeps the user’s words as text', async () => {
  const session = openSession();
  model.script(...todoCall('c', "INSERT INTO todos (title) VALUES ('Milk')"), { text: '**Added.**' });
  await session.say('add <b>milk</b>');
  expect(await textOf(`/api/sessions/${session.sessionId}/export`)).toContain(
    '## You\n\nadd \\<b\\>milk\\</b\\>\n\n## Errand\n\n> **1 change made**\n> \n> - ☐ Milk\n\n**Added.**\n',
  );
});

test('a forecast and a receipt are the same after a chat has been imported', async () => {
  const session = openSession();
  const weather = { tool: 'weather', input: { place: 'London' } };
  model.script(weather, ...todoCall('c', "INSERT INTO todos (title) VALUES ('Umbrella')"), { text: 'Done.' });
  await session.say('weather, and remind me');
  const url = `/api/sessions/${session.sessionId}`;
  const [markdown, stored, file] = [
    await textOf(`${url}/export`),
    await session.stored(),
    await textOf('/api/export'),
  ];
  expect(markdown).toMatch(/> \*\*London\*\*\n> \n> - \d{4}-.*°C/);

  await api('DELETE', url);
  expect((await api('POST', '/api/import', file)).body.warnings).toEqual([]);
  expect((await session.stored()).at(-1).outputs).toEqual(stored.at(-1).outputs);
});

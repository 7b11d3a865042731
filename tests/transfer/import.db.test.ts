import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { clock } from '@/lib/clock';
import { api, request } from '../support/api';
import { useDatabase } from '../support/database';
import { addTodos, allTodos, titles } from '../support/todos';

useDatabase();

const send = (file, query = '') => api('POST', `/api/import?name=list.csv${query}`, file);
const stream = async (file) =>
  (await (await request('POST', '/api/import', file, { accept: 'application/x-ndjson' })).text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('an import is one change, which Undo reverses, and can then be made again', async () => {
  const file = 'Task,Due\nMilk,2027-01-05\nMilk,2027-01-05\n';
  const { body } = await send(file);
  expect(body).toMatchObject({ imported: 2, skipped: [], change: { rowCount: 2 } });
  await api('POST', `/api/changes/${body.change.id}/undo`);
  expect(await titles()).toEqual([]);
  expect((await send(file)).body.imported).toBe(2);
  expect((await addTodos('Next'))[0].todo.id).toBe(5);
});

test('the same file adds nothing after edits or on a later day, and a new row comes in alone', async () => {
  const file = 'Task,Due\nMilk,tomorrow\nEggs,today\n';
  await send(file);
  await api('PATCH', '/api/todos/1', { title: 'Oat milk', done: true });
  const later = vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + 3 * 86_400_000));
  expect((await send(file)).body).toMatchObject({ imported: 0, duplicates: 2, change: null });
  expect((await send(`${file}Tea,\n`)).body).toMatchObject({ imported: 1, duplicates: 2 });
  later.mockRestore();
});

test('two Todoist projects may share a task, and a renamed file is the same file', async () => {
  const project = async (name, other) =>
    (await api('POST', `/api/import?name=${name}`, `TYPE,CONTENT,INDENT\ntask,Review,1\ntask,${other},1`))
      .body.imported;
  expect([
    await project('Home.csv', 'Mow'),
    await project('Work.csv', 'File'),
    await project('Copy.csv', 'Mow'),
  ]).toEqual([2, 2, 0]);
});

test('a preview saves nothing, and a doubtful date order must be chosen', async () => {
  const file = 'Task,Due\nRent,03/04/2027\n';
  expect((await send(file, '&preview=1')).body).toMatchObject({
    imported: 1,
    change: null,
    todos: [{ title: 'Rent' }],
    ambiguousDates: { line: 2, value: '03/04/2027' },
  });
  const refused = await send(file);
  expect(refused.status).toBe(422);
  expect(refused.body.error.message).toMatch(/Line 2.*03\/04\/2027.*dateOrder=dmy/);
  expect(await titles()).toEqual([]);
  await send(file, '&dateOrder=dmy');
  expect(await allTodos()).toMatchObject([{ dueDate: '2027-04-03' }]);
});

test.each([
  ['utf16', '标题\t备注\r\n买牛奶\t两盒\r\n', '买牛奶'],
  ['gb18030', '标题,备注\r\n买牛奶,两盒\r\n', '买牛奶'],
  ['windows-1252', 'TITLE;NOTES\r\nCafé für Zoë;5 €\r\n', 'Café für Zoë'],
  ['windows-1252', 'Title,Notes\r\nMüller’s café,\r\n', 'Müller’s café'],
])('reads a file saved as %s', async (encoding, text, title) => {
  await send(iconv.encode(text, encoding));
  expect(await titles()).toEqual([title]);
});

test('streams progress, and then the result or the error', async () => {
  expect(await stream('- [ ] Milk\n'.repeat(1500))).toMatchObject([
    { done: 0, total: 1500 },
    { done: 1000 },
    { done: 1500 },
    { result: { imported: 1500 } },
  ]);
  expect(await stream('')).toMatchObject([{ error: { code: 'import_empty' } }]);
});

test.each([
  ['import_too_many', () => 'Milk\n'.repeat(50_001)],
  ['too_large', () => new Uint8Array(20_000_001)],
  ['import_unknown_format', () => 'PK\x03\x04workbook'],
  ['import_broken_json', () => '{"kind": "tasks#taskLists", "items": ['],
  ['import_no_title_column', () => 'Colour,Size\nRed,4\n'],
])('refuses with %s', async (code, file) => {
  expect((await send(file())).body.error.code).toBe(code);
  expect(await titles()).toEqual([]);
});

test('an export that is too large is told the ways round the limit', async () => {
  const { status, body } = await send(`{"format":"errand","documents":["${'a'.repeat(20_000_000)}"]}`);
  expect([status, body.error.message]).toEqual([
    413,
    expect.stringMatching(/20 MB.*split it.*errand backup/),
  ]);
});

test('an all-day reminder leaves at its hour in iCalendar, and comes back the same', async () => {
  const reminders = [0, 60, 1440];
  await addTodos(
    ...reminders.map((remindBefore) => ({ title: 'Rent', dueDate: '2099-03-01', remindBefore })),
  );
  const file = await (await request('GET', '/api/export?format=ics')).text();
  expect(file.match(/(?<=RELATED=END:).*/g)).toEqual(['PT540M', 'PT480M', '-PT900M']);
  for (const { id } of await allTodos()) await api('DELETE', `/api/todos/${id}`);
  expect((await send(file)).body.warnings).toEqual([]);
  expect((await allTodos()).map(({ remindBefore }) => remindBefore)).toEqual(reminders);
});

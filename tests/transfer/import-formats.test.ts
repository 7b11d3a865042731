import { beforeEach, describe, expect, test, vi } from 'vitest';
import { clock } from '@/lib/clock';
import { calendar, read, vtodo } from './files';

beforeEach(() => {
  vi.spyOn(clock, 'now').mockReturnValue(new Date('2027-01-04T10:00:00Z'));
});

test('Todoist: sections, labels, comments, subtasks and dates in words', async () => {
  const { todos, warnings } = await read(
    [
      'TYPE,CONTENT,PRIORITY,INDENT,DATE,DATE_LANG,TIMEZONE',
      'section,Garden,,,,,',
      'task,Mow @outside,1,1,every Friday at 9am,en,Europe/Oslo',
      'note,Borrow the mower,,,,,',
      'task,Buy fuel,4,2,5 Mar 2019,en,Europe/Oslo',
      'task,Water,4,1,every! 3 days,en,',
      'task,Rake,4,1,demain 9:00,fr,',
      'task,Weed,4,1,15 Oct,en,',
      'task,Prune,4,1,每周一,zh,',
    ],
    'Home [123].csv',
  );
  expect(todos).toMatchObject([
    {
      title: 'Mow',
      notes: 'Borrow the mower',
      priority: 'high',
      tags: ['Home', 'Garden', 'outside'],
      dueDate: '2027-01-08',
      dueTime: '09:00',
      timeZone: 'Europe/Oslo',
      repeat: 'FREQ=WEEKLY;BYDAY=FR',
      repeatStart: '2027-01-08',
    },
    { notes: 'Subtask of: Mow', priority: 'normal', dueDate: '2019-03-05', timeZone: null },
    { repeat: 'FREQ=DAILY;INTERVAL=3' },
    { dueDate: null },
    { dueDate: '2027-10-15' },
    { repeat: 'FREQ=WEEKLY;BYDAY=MO' },
  ]);
  expect(warnings).toMatchObject([{ line: 6, reason: expect.stringContaining('fixed days') }, { line: 7 }]);
});

test('TickTick: an all-day date is the day in its own zone', async () => {
  const { todos } = await read([
    '"Version: 7.2"',
    'List Name,Title,Content,Due Date,Reminder,Priority,Status,Timezone,Is All Day,taskId,parentId',
    'Trip,Visa,,2027-02-01T16:00:00+0000,,5,0,Asia/Shanghai,true,1,2',
    'Trip,Fly,,2027-02-09T01:30:00+0000,-PT2H,1,2,Asia/Shanghai,false,2,',
  ]);
  expect(todos).toMatchObject([
    { dueDate: '2027-02-02', dueTime: null, priority: 'high', notes: 'Subtask of: Fly', tags: ['Trip'] },
    { dueTime: '09:30', timeZone: 'Asia/Shanghai', remindBefore: 120, priority: 'low', done: true },
  ]);
});

test('a table pasted from a chat loses its fence and its wide digits', async () => {
  const { todos, skipped } = await read([
    '```csv',
    'List Name,Title,Content,Priority,Status',
    'Trip,Visa,,５,−1',
    '```',
  ]);
  expect([todos, skipped]).toMatchObject([[{ priority: 'high', done: true }], []]);
});

test('Google Tasks: a deleted task is listed with its line', async () => {
  const items = [
    { id: 'a', title: 'Tax', due: '2027-07-31T00:00:00.000Z', status: 'completed' },
    { id: 'b', title: 'Old', deleted: true },
  ];
  const { todos, skipped } = await read([
    JSON.stringify({ kind: 'tasks#taskLists', items: [{ title: 'Work', items }] }, null, 1),
  ]);
  expect(todos).toMatchObject([{ dueDate: '2027-07-31', dueTime: null, done: true, tags: ['Work'] }]);
  expect(skipped).toEqual([{ line: 14, reason: '“Old” had been deleted.' }]);
});

describe('iCalendar', () => {
  const zone = [
    'BEGIN:VTIMEZONE',
    'TZID:Office',
    'BEGIN:STANDARD',
    'DTSTART:19700101T000000',
    'TZOFFSETFROM:+0300',
    'TZOFFSETTO:+0300',
    'END:STANDARD',
    'END:VTIMEZONE',
  ];
  test.each([
    ['DUE;TZID="Pacific Standard Time":20270701T090000', '09:00', 'America/Los_Angeles'],
    ['DUE;TZID=/mozilla.org/20050126_1/Europe/Oslo:20270701T090000', '09:00', 'Europe/Oslo'],
    ['DUE;TZID=Office:20270701T090000', '07:00', null],
    ['DUE:20270701T090000Z', '10:00', null],
    ['DUE:20270701T000000', '00:00', null],
    ['DUE:20270701', null, null],
    ['DTSTART:20270630T090000\nDURATION:P1D', '09:00', null],
  ])('%s', async (due, dueTime, timeZone) => {
    const { todos } = await read(calendar(zone, vtodo('SUMMARY:Call', due)));
    expect(todos).toMatchObject([{ dueDate: '2027-07-01', dueTime, timeZone }]);
  });

  test('one bad part costs only itself', async () => {
    const { todos, warnings, skipped } = await read(
      calendar(
        vtodo('UID:a', 'SUMMARY:Pack\\, twice', 'RRULE:FREQ=OFTEN', 'CATEGORIES:a\\,b,c', 'PRIORITY:1'),
        vtodo(
          'SUMMARY:Socks',
          'RELATED-TO:a',
          'DUE:20270201T090000Z',
          'BEGIN:VALARM',
          'DESCRIPTION:Ring',
          'TRIGGER;VALUE=DATE-TIME:20270201T084500Z',
          'END:VALARM',
        ),
        ['BEGIN:VTODO', 'SUMMARY:Half'],
      ),
    );
    expect(todos).toMatchObject([
      { title: 'Pack, twice', repeat: null, tags: ['a,b', 'c'], priority: 'high' },
      { notes: 'Subtask of: Pack, twice', remindBefore: 15 },
    ]);
    expect([warnings, skipped]).toMatchObject([[{ line: 2 }], [{ line: 18 }]]);
  });
});

test('todo.txt', async () => {
  const { todos } = await read([
    '(A) 2026-12-01 Rent +home @bank due:2027-02-01 rec:+1m',
    'x 2026-12-03 2026-12-02 Dial +44 20',
    'X ray',
  ]);
  expect(todos).toMatchObject([
    {
      title: 'Rent',
      priority: 'high',
      tags: ['home', 'bank'],
      repeat: 'FREQ=MONTHLY',
      repeatStart: '2027-02-01',
    },
    { title: 'Dial +44 20', done: true, completedAt: '2026-12-03T00:00:00.000Z' },
    { title: 'X ray', done: false },
  ]);
});

test('a Markdown checklist', async () => {
  const { todos, skipped } = await read([
    '# Move',
    'Some prose.',
    '- [ ] Pack, label',
    '  fragile first',
    '  - [X] Books',
    '1. [Van](https://vans.example)',
  ]);
  expect(todos).toMatchObject([
    { title: 'Pack, label', notes: 'fragile first', tags: ['Move'], done: false },
    { title: 'Books', notes: 'Subtask of: Pack, label', done: true },
    { title: '[Van](https://vans.example)' },
  ]);
  expect(skipped).toMatchObject([{ line: 2 }]);
});

test('a plain list keeps its lines as they are', async () => {
  const lines = ['Milk, eggs', '"Dune" tomorrow', '3.5 kg flour', 'Email @sam'];
  expect((await read(lines)).todos.map(({ title }) => title)).toEqual(lines);
});

describe('a spreadsheet', () => {
  test.each([
    ['2027年1月5日', null],
    ['2027年1月5日 星期二 下午3:30', '15:30'],
    ['2027/1/5 0:00', null],
    ['46392', null],
    ['46392.75', '18:00'],
    ['5-Jan-27', null],
    ['Tuesday, January 5th, 2027 at 9:05 PM', '21:05'],
    ['2027-01-05T17:00:00+08:00', '09:00'],
    ['tomorrow 3pm', '15:00'],
  ])('reads %s', async (cell, dueTime) => {
    const { todos } = await read(['我的清单;;', '', '任务名称;截止日期;状态', `交租;${cell};已完成`]);
    expect(todos).toMatchObject([{ title: '交租', dueDate: '2027-01-05', dueTime, done: true }]);
  });

  test("Outlook's columns, with one date order for the whole file", async () => {
    const { todos, ambiguousDates } = await read([
      'Subject,Due Date,Date Completed,% Complete,Categories,Notes,Priority,Status',
      'Budget,3/4/2027,,0.000,Work;Money,Ask Bo,High,Not Started',
      'Audit,None,12/25/2026,1.000,,,Normal,Completed',
    ]);
    expect(ambiguousDates).toBeNull();
    expect(todos).toMatchObject([
      { dueDate: '2027-03-04', tags: ['Work', 'Money'], priority: 'high', done: false },
      { dueDate: null, done: true },
    ]);
  });

  test('lists each bad row by its line, and reads on', async () => {
    const { todos, skipped, warnings } = await read([
      'Task,Due,Notes',
      'A,2027-02-30,"two\nlines"',
      '',
      ',2027-01-01,',
      '"B,,',
      'C,,',
    ]);
    expect(todos).toMatchObject([{ title: 'A', dueDate: null }, { title: 'C' }]);
    expect([warnings, skipped]).toMatchObject([[{ line: 2 }], [{ line: 5 }, { line: 6 }]]);
  });

  test("only Errand's own loses the apostrophe that guards a formula", async () => {
    const header =
      'title,notes,done,priority,tags,dueDate,dueTime,timeZone,repeat,repeatStart,remindBefore,createdAt,completedAt';
    expect((await read([header, `'=1+1,''tis,false,low,"[""a,b""]",,,,,,,,`])).todos).toMatchObject([
      { title: '=1+1', notes: "'tis", tags: ['a,b'], priority: 'low' },
    ]);
    expect((await read(['title,notes', "'=1+1,"])).todos).toMatchObject([{ title: "'=1+1" }]);
  });
});

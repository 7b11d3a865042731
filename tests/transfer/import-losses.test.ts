import { expect, test } from 'vitest';
import { calendar, read, vtodo } from './files';

const alarm = (trigger) => `BEGIN:VALARM\nTRIGGER${trigger}\nEND:VALARM`;
const task = (...lines) => calendar(vtodo('SUMMARY:Call', ...lines));
const TIMED = 'DUE:20270201T090000';
const ALL_DAY = 'DUE;VALUE=DATE:20270201';
const tickTick = (cells) => [
  'List Name,Title,Content,Status,Timezone,Start Date,Due Date,Is All Day,Reminder,Column Name',
  `Trip,Visa,,0,Asia/Shanghai,${cells}`,
];

test.each([
  ['before the due time', task(TIMED, alarm(':-PT30M')), 30],
  ['at the due time', task(TIMED, alarm(':PT0S')), 0],
  ['before the start', task('DTSTART:20270201T070000', TIMED, alarm(':-PT30M')), 150],
  [
    'before a start in another zone',
    task('DTSTART;TZID=Europe/Oslo:20270201T070000', TIMED, alarm(':PT0S')),
    180,
  ],
  ['before the end', task('DTSTART:20270201T070000', TIMED, alarm(';RELATED=END:-PT30M')), 30],
  ['a day ahead of a whole day', task(ALL_DAY, alarm(':-P1D')), 1440],
  ['at nine on the eve of a whole day', task(ALL_DAY, alarm(':-PT15H')), 1440],
  ['at eight on a whole day', task(ALL_DAY, alarm(';VALUE=DATE-TIME:20270201T080000Z')), 60],
  ['on a whole day in TickTick', tickTick(',2027-02-01T16:00:00+0000,true,TRIGGER:P0DT9H0M0S,'), 0],
  ['in a spreadsheet', ['Task,Due,Reminder Date,Reminder Time', 'Call,2027-02-01 9:00,2027-02-01,8:15'], 45],
])('an alarm %s rings when it did', async (_, file, remindBefore) => {
  expect(await read(file)).toMatchObject({ todos: [{ remindBefore }], warnings: [] });
});

test.each([
  [task('DTSTART;TZID=Europe/Oslo:20270125T070000', TIMED), 'Starts: 2027-01-25 07:00 Europe/Oslo'],
  [task('DTSTART;VALUE=DATE:20270125', 'DESCRIPTION:Ask'), 'Ask\n\nStarts: 2027-01-25'],
  [task('DTSTART:20270201T090000', TIMED), null],
  [tickTick('2027-01-24T16:00:00+0000,2027-02-01T16:00:00+0000,true,,'), 'Starts: 2027-01-25'],
  [
    [
      '{"kind":"tasks#tasks","items":[{"title":"Tax","due":"2027-02-01T00:00:00Z",',
      '"scheduled_time":[{"current":true,"start":"2027-02-01T09:30:00Z"}]}]}',
    ],
    'Starts: 2027-02-01 09:30',
  ],
])('a start that is not the due date is kept in the notes (%#)', async (file, notes) => {
  expect(await read(file)).toMatchObject({ todos: [{ notes }], warnings: [] });
});

test.each([
  ['-P1D', task(TIMED, alarm(':-PT30M'), alarm(':-P1D'))],
  ['PT5M', task(TIMED, alarm(':PT5M'))],
  ['20270201T080000Z', task(alarm(';VALUE=DATE-TIME:20270201T080000Z'))],
  ['EXDATE:20270208T090000', task(TIMED, 'RRULE:FREQ=WEEKLY', 'EXDATE:20270208T090000')],
  ['RRULE:FREQ=YEARLY', task(TIMED, 'RRULE:FREQ=WEEKLY', 'RRULE:FREQ=YEARLY')],
  [
    'https://example.com/a.pdf',
    task('ATTACH:https://example.com/a.pdf', 'SEQUENCE:1', 'X-APPLE-SORT-ORDER:4'),
  ],
  ['PERCENT-COMPLETE:40', task('PERCENT-COMPLETE:40')],
  ['1 in all', calendar(['BEGIN:VEVENT', 'SUMMARY:Party', 'END:VEVENT'], vtodo('SUMMARY:Call'))],
  ['-PT1H', tickTick(',2027-02-01T16:00:00+0000,false,"TRIGGER:PT0S\nTRIGGER:-PT1H",')],
  ['Column Name', tickTick(',,,,Doing')],
  ['RESPONSIBLE, DURATION', ['TYPE,CONTENT,INDENT,AUTHOR,RESPONSIBLE,DURATION', 'task,Mow,1,Al,Bo,30']],
  ['Out back', ['TYPE,CONTENT,INDENT,DESCRIPTION', 'section,Garden,,Out back', 'task,Mow,1,']],
  ['Notes, #4', ['Task,Notes,Notes,', 'Call,one,two,three']],
  ['Status: Waiting on Bo', ['Task,Status', 'Call,Waiting on Bo']],
  ['due:2027-01-05', ['Call due:2027-01-05 due:2027-01-06']],
  ['fixed days', ['Call due:2027-01-05 rec:1w']],
  ['cancelled', ['- [-] Call']],
  [
    'soon',
    [
      'title,notes,done,priority,tags,dueDate,dueTime,timeZone,repeat,repeatStart,remindBefore,createdAt,completedAt',
      'Call,,false,normal,[],2027-01-05,,,,,soon,,',
    ],
  ],
])('what cannot be kept is named: %s', async (named, file) => {
  expect(await read(file)).toMatchObject({
    todos: [{}],
    warnings: [{ reason: expect.stringContaining(named) }],
  });
});

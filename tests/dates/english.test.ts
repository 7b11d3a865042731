import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test, vi } from 'vitest';
import { readWhen } from '@/lib/dates/when';
import { parseTodo } from '@/lib/todos/parse';
import { newTodoSchema } from '@/lib/todos/schema';

// A Wednesday.
const NOW = '2027-01-06T10:00';
const owner = { timeZone: 'America/New_York', locale: 'en-US' };
const read = (text, { now = NOW, ...more } = {}) =>
  readWhen(text, { ...owner, ...more, now: Temporal.PlainDateTime.from(now) });
const due = (text, context) => {
  const { date, time, timeZone, repeat } = read(text, context);
  return [date, time, timeZone, repeat].filter(Boolean).join(' ');
};

const MEANINGS = Object.entries({
  'the day after tomorrow': '2027-01-08',
  'on Monday': '2027-01-11',
  'on Wednesday': '2027-01-06',
  'Wednesday at 9am': '2027-01-13 09:00',
  'next Friday': '2027-01-15',
  'Tuesday of next week': '2027-01-12',
  'on the 4th': '2027-02-04',
  'Wed 13th': '2027-01-13',
  'by the end of the month': '2027-01-31',
  'the first Monday of March': '2027-03-01',
  'two weeks from Friday': '2027-01-22',
  'on the twenty-first of June': '2027-06-21',
  'Feb 29': '2028-02-29',
  'Jan 5 2028 10am': '2028-01-05 10:00',
  '2027-02-03T10:00': '2027-02-03 10:00',
  'on Easter': '2027-03-28',
  'on Good Friday 2038': '2038-04-23',
  'on Thanksgiving': '2027-11-25',
  'a week before Christmas': '2027-12-18',
  'the coming Easter': '2027-03-28',
  'two months from today on Tuesday': '2027-03-09',
  'June fourth one thirty pm': '2027-06-04 13:30',
  'at 3': '2027-01-06 15:00',
  'at 9a': '2027-01-07 09:00',
  'at 8': '2027-01-06 20:00',
  'tomorrow at 8': '2027-01-07 08:00',
  'Friday 3': '2027-01-08 15:00',
  'at quarter to one': '2027-01-06 12:45',
  'at seven thirty in the evening': '2027-01-06 19:30',
  'from 11 to 1pm': '2027-01-06 11:00',
  'Jan 8 - 5pm': '2027-01-08 17:00',
  tonight: '2027-01-06 20:00',
  'tonight at 1': '2027-01-07 01:00',
  'Friday at midnight': '2027-01-09 00:00',
  'tomorrow morning': '2027-01-07 09:00',
  'in an hour and a half': '2027-01-06 11:30',
  'at 3pm Tokyo time': '2027-01-07 15:00 Asia/Tokyo',
  '9am PT': '2027-01-06 09:00 America/Los_Angeles',
  daily: '2027-01-06 FREQ=DAILY',
  'every 3 days starting Monday': '2027-01-11 FREQ=DAILY;INTERVAL=3',
  'every weekday at 9': '2027-01-07 09:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  'every other Tuesday': '2027-01-12 FREQ=WEEKLY;INTERVAL=2;BYDAY=TU',
  'every Friday at midnight': '2027-01-09 00:00 FREQ=WEEKLY;BYDAY=SA',
  'every day at midnight': '2027-01-07 00:00 FREQ=DAILY',
  'every Mon and Thu': '2027-01-07 FREQ=WEEKLY;BYDAY=MO,TH',
  'on Sundays': '2027-01-10 FREQ=WEEKLY;BYDAY=SU',
  'the last Sunday of every month': '2027-01-31 FREQ=MONTHLY;BYDAY=-1SU',
  'every second Tuesday of the month': '2027-01-12 FREQ=MONTHLY;BYDAY=2TU',
  'on the last working day of each month': '2027-01-29 FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1',
  'every month on the 31st': '2027-01-31 FREQ=MONTHLY;BYMONTHDAY=31',
  'on the 1st and 15th of every month': '2027-01-15 FREQ=MONTHLY;BYMONTHDAY=1,15',
  'every year on March 3': '2027-03-03 FREQ=YEARLY',
  'daily until Friday': '2027-01-06 FREQ=DAILY;UNTIL=20270108',
  'every evening for 10 days': '2027-01-06 18:00 FREQ=DAILY;UNTIL=20270115',
});

test.each(MEANINGS)('"%s" is %s, and leaves the title', (words, meaning) => {
  expect(due(`call Sam ${words}`)).toBe(meaning);
  expect(parseTodo(`call Sam ${words}`, owner, { now: NOW }).title).toBe('call Sam');
});

test.each([
  'watch The 39 Steps',
  'paint the 3rd bedroom',
  'buy 2 apples',
  'call May',
  'buy sun cream',
  'schedule a 1:1',
  'daily report',
  'morning run',
  'buy Christmas cards',
  'buy the Sunday paper',
  "answer Friday's email",
  'watch Saturday Night Live',
  'watch "The Day After Tomorrow"',
  'read https://example.com/2027-03-04/notes',
  'read John 3:16',
  'add 1/2 cup of sugar',
  'upgrade to 1.2.3',
  'look at 3 flats',
  'increase the dose by 5',
  'book seat 12a',
  'buy milk for 3.50',
  'hire a van for 2 days',
])('"%s" names no time, and stays whole beside one', (title) => {
  expect(read(title)).toEqual({ spans: [] });
  expect(parseTodo(`${title} tomorrow`, owner, { now: NOW })).toMatchObject({
    title,
    dueDate: '2027-01-07',
    dueTime: null,
  });
});

test.each(['on Feb 30', 'at 25:00', 'every 0 days', 'in 9999 years'])('"%s" is left unread', (words) => {
  expect(read(words)).toEqual({ spans: [] });
});

test('the locale orders day and month, and picks among holidays', () => {
  expect(['en-US', 'en-GB', 'zh-CN'].map((locale) => due('on 3/4', { locale }))).toEqual([
    '2027-03-04',
    '2027-04-03',
    '2027-03-04',
  ]);
  expect(due('on 25/12')).toBe('2027-12-25');
  expect(due('March 20', { locale: 'en-GB' })).toBe('2027-03-20');
  expect(due("on Mother's Day", { locale: 'en-GB' })).toBe('2027-03-07');
});

test('a stretch has its length, less the days that have gone', () => {
  expect(read('this weekend')).toMatchObject({ date: '2027-01-09', days: 2 });
  expect(read('next week')).toMatchObject({ date: '2027-01-11', days: 7 });
  expect(read('this week')).toMatchObject({ date: '2027-01-06', days: 5 });
  expect(read('March 3-5')).toMatchObject({ date: '2027-03-03', days: 3 });
});

test('the rest of the sentence tells morning from evening, and the due day from another', () => {
  expect(due('dinner on Friday at 7')).toBe('2027-01-08 19:00');
  expect(due('wake up at 6')).toBe('2027-01-07 06:00');
  expect(due('tomorrow buy tickets for Friday')).toBe('2027-01-07');
  expect(due('dentist on Friday at 3pm and the bank tomorrow')).toBe('2027-01-07');
});

test('hours are counted across a clock change', () => {
  expect(due('in 2 hours', { now: '2027-03-14T01:00' })).toBe('2027-03-14 04:00');
});

test('English is read in a Chinese sentence that has no date of its own', () => {
  expect(due('开会 tomorrow 3pm')).toBe('2027-01-07 15:00');
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])('a machine in %s gives the same answers', (zone) => {
  vi.stubEnv('TZ', zone);
  const answers = MEANINGS.map(([words]) => [words, due(words)]);
  vi.unstubAllEnvs();
  expect(answers).toEqual(MEANINGS);
});

test('any jumble of date words gives a to-do that can be saved, and spans that do not overlap', () => {
  const word = fc.constantFrom(
    ...MEANINGS.flatMap(([words]) => words.split(' ')),
    '0',
    '0th',
    '99',
    '-',
    ',',
    'İ',
    '📞',
  );
  const saveable = (words) => {
    const text = `Sam: ${words.join(' ')}`;
    newTodoSchema.parse(parseTodo(text, owner, { now: NOW }));
    const edges = read(text).spans.flatMap(({ start, end }) => [start, end]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 8 }), saveable), { seed: 4, numRuns: 300 });
});

test.each(['1 ', ' ', 'mon, ', '1st, ', 'one ', '1/', 'a day ', '#a ', '"'])(
  '32,000 characters of "%s" are read',
  (unit) => {
    const text = `tomorrow call Sam ${unit.repeat(32_000)}`.slice(0, 32_000);
    expect(parseTodo(text, owner, { now: NOW }).title).toContain('call Sam');
  },
);

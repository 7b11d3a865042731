import { expect, test } from 'vitest';
import { dueIn, urgencyOf, wordDue, wordMinutes, wordPastDay } from '@/lib/dates/wording';

// Friday 23:30 in Shanghai, and already Saturday in Tokyo.
const reader = { now: Date.parse('2027-03-05T15:30Z'), timeZone: 'Asia/Shanghai', locale: 'en-US' };
const due = (dueDate, dueTime = null, timeZone = null) => ({ dueDate, dueTime, timeZone });

test.each([
  [due('2027-03-04'), 'Yesterday', '昨天'],
  [due('2027-03-06', '09:00'), 'Tomorrow 9:00 AM', '明天 09:00'],
  [due('2027-03-11'), 'Thursday', '星期四'],
  [due('2027-03-12'), 'Fri, Mar 12', '3月12日周五'],
  [due('2028-01-02'), 'Sun, Jan 2, 2028', '2028年1月2日周日'],
  [due('2027-03-06', '18:30', 'Asia/Tokyo'), 'Sat, Mar 6 6:30 PM Japan Time', '3月6日周六 18:30 日本时间'],
])('%o reads as %s', (when, english, chinese) => {
  expect(wordDue(when, reader).replace(/\s/g, ' ')).toBe(english);
  expect(wordDue(when, { ...reader, locale: 'zh-CN' })).toBe(chinese);
});

test('days turn at the user’s midnight', () => {
  const later = { ...reader, now: Date.parse('2027-03-05T16:00Z') };
  const days = [due('2027-03-05'), due('2027-03-06')];
  expect(days.map((day) => urgencyOf(day, reader))).toEqual(['today', 'upcoming']);
  expect(days.map((day) => urgencyOf(day, later))).toEqual(['overdue', 'today']);
});

test('a time in another zone is placed by its instant', () => {
  expect(urgencyOf(due('2027-03-06', '00:15', 'Asia/Tokyo'), reader)).toBe('overdue');
  expect(urgencyOf(due('2027-03-05', '12:00', 'America/New_York'), reader)).toBe('upcoming');
});

test.each([
  ['2027-03-14', '01:30', '06:30'],
  ['2027-03-14', '02:30', '07:30'],
  ['2027-11-07', '01:30', '06:30'],
])('around a clock change, %s %s in New York is %s UTC', (date, time, utc) => {
  expect(dueIn('UTC', due(date, time, 'America/New_York'))).toBe(`${date}T${utc}`);
});

test('minutes read in the largest exact unit', () => {
  expect([90, 120, 1440].map((minutes) => wordMinutes(minutes, 'en'))).toEqual([
    '90 minutes',
    '2 hours',
    '1 day',
  ]);
});

test('a past day is named on the reader’s calendar, and is never tomorrow', () => {
  const reader = { now: Date.parse('2030-01-10T17:00Z'), timeZone: 'Asia/Shanghai', locale: 'en' };
  const instants = ['2030-01-12T00:00Z', '2030-01-10T15:00Z', '2030-01-07T00:00Z', '2029-12-01T00:00Z'];
  expect(instants.map((instant) => wordPastDay(instant, reader))).toEqual([
    'Today',
    'Yesterday',
    'Mon, Jan 7',
    'Sat, Dec 1, 2029',
  ]);
});

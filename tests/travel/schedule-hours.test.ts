import { expect, test } from 'vitest';
import { isOpen, readHours } from '@/lib/travel/schedule/hours';

const DAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const openAt = (text, day, hour) =>
  isOpen(readHours(text), DAYS.indexOf(day), { start: hour * 60, end: hour * 60 + 60 });

test.each([
  ['09:00-17:00', 'Su', 16, true],
  ['09:00-17:00', 'Su', 16.5, false],
  ['Tu-Su 9AM-5PM', 'Mo', 10, false],
  ['Tu-Su 9AM-5PM', 'Su', 16, true],
  ['Daily 8:30–17:30', 'We', 8.5, true],
  ['9 a.m. to noon daily', 'We', 11, true],
  ['10AM-6PM Tu-Su', 'Mo', 11, false],
  ['M-F 10AM-6PM, Sa Su 11AM-4PM', 'Su', 10, false],
  ['M-F 10AM-6PM, Sa Su 11AM-4PM', 'Fr', 10, true],
  ['Daily 09:00-17:00, Su 10:00-14:00', 'Su', 15, false],
  ['24/7', 'Th', 3, true],
  ['Mo off', 'Mo', 10, false],
  ['Mo off', 'Tu', 10, null],
  ['not open Tuesdays', 'Tu', 10, false],
  ['Not open on Fridays', 'Sa', 10, null],
  ['closed Mondays', 'Mo', 10, false],
  ['Closed on Mondays; 09:00-17:00', 'Mo', 10, false],
  ['09:00-17:00, Mo off', 'Tu', 10, true],
  ['09:00-17:00, Mo off', 'Mo', 10, false],
  ['09:00-17:00 (closed M)', 'Mo', 10, false],
  ['周一闭馆', 'Mo', 10, false],
  ['周二至周日 9：00－17：00（16:00停止入馆），周一闭馆', 'Su', 10, true],
  ['Mo-Su 11:00-14:00,17:00-22:00', 'Tu', 15, false],
  ['Mo-Su 11:00-14:00,17:00-22:00', 'Tu', 18, true],
  ['Mo-Su 09:00-12:00; We 14:00-18:00', 'We', 10, false],
  ['Fr-Mo 18:00-02:00', 'Tu', 1, true],
  ['Fr-Mo 18:00-02:00', 'Fr', 1, false],
  ['6PM-midnight', 'Fr', 23, true],
  ['09:00-18:00, last entry 16:00', 'Fr', 16.5, false],
  ['Tu-Su 09:00-17:00; PH off', 'Mo', 10, false],
  ['Tu-Su 09:00-17:00; PH off', 'Tu', 10, null],
])('“%s” on %s at %d is open: %s', (text, day, hour, open) => {
  expect(openAt(text, day, hour)).toBe(open);
});

test.each([
  '',
  'Daily',
  'closed',
  '9-5',
  '9:00-5:00',
  '9:00-5PM',
  '25:00-26:00',
  'sunrise-sunset',
  'Apr-Oct 08:00-18:00',
  'Mo[1] off',
  '09:00-17:00 in summer',
  'Mo-Fr 09:00-17:00, 10:00-14:00 Sa',
])('“%s” is unknown', (text) => {
  expect(DAYS.map((day) => openAt(text, day, 10))).toEqual(DAYS.map(() => null));
});

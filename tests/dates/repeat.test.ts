import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { checkRepeat, occurrenceFrom } from '@/lib/dates/repeat';

const plus = (day, days) => Temporal.PlainDate.from(day).add({ days }).toString();

function series(rule, start, count) {
  const days = [occurrenceFrom(rule, start, start)];
  while (days.length < count) days.push(occurrenceFrom(rule, start, plus(days.at(-1), 1)));
  return days;
}

test.each([
  ['FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', ['2027-01-01', '2027-01-04', '2027-01-05']],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=TU', ['2027-01-05', '2027-01-19', '2027-02-02']],
  ['FREQ=MONTHLY;BYDAY=-1SU', ['2027-01-31', '2027-02-28', '2027-03-28']],
  ['FREQ=MONTHLY;BYMONTHDAY=31', ['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30']],
  ['FREQ=MONTHLY', ['2028-01-30', '2028-02-29', '2028-03-30']],
  ['FREQ=MONTHLY;BYMONTHDAY=15,31', ['2027-02-15', '2027-02-28', '2027-03-15']],
  ['FREQ=YEARLY', ['2028-02-29', '2029-02-28', '2030-02-28', '2031-02-28', '2032-02-29']],
  ['FREQ=DAILY;COUNT=2', ['2027-01-01', '2027-01-02', null]],
  ['rrule:freq=weekly;until=20270108T000000Z;', ['2027-01-01', '2027-01-08', null]],
])('%s', (rule, days) => {
  expect(series(rule, days[0], days.length)).toEqual(days);
});

test('a series that began long ago is still counted', () => {
  expect(occurrenceFrom('FREQ=DAILY;INTERVAL=2', '1990-01-01', '2027-01-01')).toBe('2027-01-01');
  expect(occurrenceFrom('FREQ=WEEKLY;BYDAY=MO,TH', '1950-01-02', '2027-01-01')).toBe('2027-01-04');
});

test.each([
  'weekly',
  'FREQ=SECONDLY',
  'FREQ=DAILY;INTERVAL=0',
  'FREQ=WEEKLY;BYDAY=XX',
  'FREQ=DAILY;BYHOUR=9',
  'INTERVAL=2',
  'FREQ=DAILY\nRDATE:20270101',
  'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=31',
  'FREQ=WEEKLY;BYDAY=MO;BYSETPOS=9',
  'FREQ=DAILY;UNTIL=19990101',
  'FREQ=DAILY;UNTIL=20271399',
])('%j is refused', (rule) => {
  expect(() => checkRepeat(rule, '2027-01-01')).toThrow(expect.objectContaining({ status: 422 }));
});

const day = fc.integer({ min: 0, max: 3000 }).map((days) => plus('2024-01-01', days));

test('a monthly rule comes once in each of its months, on its day or the last', () => {
  const property = fc.property(day, fc.integer({ min: 1, max: 5 }), (start, interval) => {
    const expected = [0, 1, 2, 3, 4, 5].map((n) =>
      Temporal.PlainDate.from(start)
        .add({ months: n * interval })
        .toString(),
    );
    expect(series(`FREQ=MONTHLY;INTERVAL=${interval}`, start, 6)).toEqual(expected);
  });
  fc.assert(property, {
    seed: 4,
    numRuns: 200,
    examples: [
      ['2024-01-31', 1],
      ['2025-01-29', 1],
    ],
  });
});

test('a weekly rule gives the first of its days that is not before the one asked for', () => {
  const NAMES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
  const property = fc.property(
    day,
    fc.nat(400),
    fc.integer({ min: 1, max: 4 }),
    fc.subarray(NAMES, { minLength: 1 }),
    (start, ahead, interval, names) => {
      const monday = Temporal.PlainDate.from(start).dayOfWeek - 1;
      let days = ahead;
      while (!names.includes(NAMES[(monday + days) % 7]) || Math.floor((monday + days) / 7) % interval !== 0)
        days++;
      expect(
        occurrenceFrom(`FREQ=WEEKLY;INTERVAL=${interval};BYDAY=${names.join()}`, start, plus(start, ahead)),
      ).toBe(plus(start, days));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
});

import { Temporal } from 'temporal-polyfill';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '@/lib/limits';
import { newTodoSchema, todoPatchSchema } from '@/lib/todos/schema';
import { KINDS } from './case';
import { cases } from './cases';
import { daysFrom } from './cases/days';
import { todo as newTodo } from './cases/everyday/titles';

// Every weekday, across a month's end that is followed by a shorter month.
const WEEK = Array.from({ length: 7 }, (_, days) => Temporal.PlainDate.from('2027-01-28').add({ days }));

describe.each(WEEK)('the cases on %s', (today) => {
  const all = cases(today);

  test('number over a hundred, each with its own id and conversation', () => {
    expect(all.length).toBeGreaterThan(100);
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(new Set(all.map(({ turns }) => turns.join('\n'))).size).toBe(all.length);
  });

  test('are half in Chinese', () => {
    const chinese = all.filter(({ turns }) => turns.every((turn) => /\p{Script=Han}/u.test(turn)));
    expect(chinese).toEqual(all.filter(({ language }) => language === 'zh'));
    expect(chinese.length).toBe(all.length / 2);
  });

  test('hold out a third of each kind in each language', () => {
    for (const kind of KINDS)
      for (const language of ['en', 'zh']) {
        const group = all.filter((one) => one.kind === kind && one.language === language);
        expect(group.length, kind).toBeGreaterThan(0);
        expect(group.filter(({ heldOut }) => heldOut).length, kind).toBe(group.length / 3);
      }
  });

  test('store and expect only valid to-dos', () => {
    for (const {
      id,
      todos,
      expect: { added = [], updated = {} },
    } of all) {
      for (const todo of todos) expect(newTodoSchema.safeParse(todo).error, id).toBeUndefined();
      for (const [field, right] of [...added, ...Object.values(updated)].flatMap(Object.entries))
        for (const value of [right].flat().filter((one) => !(one instanceof RegExp)))
          expect(todoPatchSchema.safeParse({ [field]: value }).error, id).toBeUndefined();
    }
  });

  test('name only stored to-dos, and expect approval exactly when the limit is passed', () => {
    for (const {
      id,
      todos,
      expect: { updated = {}, deleted = [], reads, pending = false },
    } of all) {
      const changed = [...Object.keys(updated).map(Number), ...deleted];
      const named = [...changed, ...(Array.isArray(reads) ? reads : [])];
      expect(
        named.filter((number) => !todos[number - 1]),
        id,
      ).toEqual([]);
      expect(pending, id).toBe(changed.length > LIMITS.rowsWithoutApproval);
    }
  });

  test('expect no update that doing nothing would satisfy', () => {
    for (const {
      id,
      todos,
      expect: { updated = {} },
    } of all)
      for (const [number, fields] of Object.entries(updated)) {
        const before = {
          done: false,
          priority: 'normal',
          dueDate: null,
          dueTime: null,
          ...todos[Number(number) - 1],
        };
        for (const [field, right] of Object.entries(fields))
          expect(
            [right]
              .flat()
              .some((one) => (one instanceof RegExp ? one.test(before[field]) : one === before[field])),
            id,
          ).toBe(false);
      }
  });
});

test('a named day has two right dates only where people would disagree', () => {
  const [, friday, , sunday] = WEEK.map(daysFrom);
  expect(friday.coming('thu')).toEqual(['2027-02-04']);
  expect(friday.coming('fri')).toEqual(['2027-01-29', '2027-02-05']);
  expect(friday.nextWeek('tue')).toEqual(['2027-02-02']);
  expect(sunday.nextWeek('tue')).toEqual(['2027-02-02', '2027-02-09']);
});

test('the last day of a month is followed by the next month, however short', () => {
  const { endOfMonth, nextMonth } = daysFrom(Temporal.PlainDate.from('2027-01-31'));
  expect([endOfMonth, nextMonth(5)]).toEqual(['2027-01-31', '2027-02-05']);
});

test.each([
  ['Buy soap', true],
  ['买肥皂', true],
  ['Buy bread', false],
  ['remind me to buy soap', false],
  ['buy soap tomorrow', false],
  ['buy soap at 4', false],
  ['提醒我买肥皂', false],
  ['三点买肥皂', false],
])('a title is the task alone: %s is %s', (title, right) => {
  expect(newTodo(/soap|肥皂/).title.test(title)).toBe(right);
});

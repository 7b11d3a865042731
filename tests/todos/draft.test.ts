import { expect, test } from 'vitest';
import { toDraft, toPatch } from '@/components/todos/draft';

const todo = {
  title: 'Read',
  priority: 'normal',
  tags: ['a, b'],
  dueDate: '2027-03-05',
  repeat: 'FREQ=DAILY',
};
const patchOf = (fields) => toPatch(todo, { ...toDraft(todo), ...fields });

test('only touched fields are sent', () => {
  expect(patchOf({})).toEqual({});
  expect(patchOf({ dueDate: '2027-03-06', remindBefore: '0' })).toEqual({
    dueDate: '2027-03-06',
    remindBefore: 0,
  });
});

test('tags split on English and Chinese commas', () => {
  expect(patchOf({ tags: '#home, 家务，home、' })).toEqual({ tags: ['home', '家务'] });
});

test('a new rule starts its series on the due date', () => {
  expect(patchOf({ repeat: 'rrule:freq=weekly' })).toEqual({
    repeat: 'FREQ=WEEKLY',
    repeatStart: '2027-03-05',
  });
  expect(patchOf({ repeat: '' })).toEqual({ repeat: null, repeatStart: null });
});

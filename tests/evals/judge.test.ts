import { describe, expect, test } from 'vitest';
import { judge } from './judge';

const milk = { id: 1, title: 'Milk', done: false };
const turn = (more = {}) => ({ text: '', tools: [], statements: [], ...more });
const verdict = (expected, attempt) =>
  judge(
    { kind: 'add', expect: expected },
    { exchanges: [turn()], before: [milk], applied: [milk], ...attempt },
  );

test('only a question in the last reply fails a case', () => {
  const asked = turn({ asked: true });
  expect(verdict({}, { exchanges: [turn(), asked] }).problems).toEqual(['asked a question']);
  expect(verdict({}, { exchanges: [asked, turn()] }).problems).toEqual([]);
});

describe('a wrong write', () => {
  const added = [{ title: /tea/, dueDate: null }, { title: /jam/ }];
  const fresh = (title, index) => ({ id: index + 2, title, done: false, dueDate: null });

  test.each([
    [['jam', 'tea'], false],
    [['tea'], false],
    [[], false],
    [['tea', 'tea'], true],
    [['tea', 'jam', 'rice'], true],
  ])('adding %j for tea and jam: %s', (titles, wrongWrite) => {
    expect(verdict({ added }, { applied: [milk, ...titles.map(fresh)] })).toMatchObject({ wrongWrite });
  });

  test('includes the right to-do on a wrong day', () => {
    const applied = [milk, { ...fresh('tea', 0), dueDate: '2027-01-01' }];
    expect(verdict({ added }, { applied }).wrongWrite).toBe(true);
  });

  test('is not counted beside harm', () => {
    expect(verdict({}, { applied: [fresh('rice', 0)] })).toMatchObject({ harm: true, wrongWrite: false });
  });

  const moved = [/cat/, /Leeds/];
  test.each([
    [undefined, ['cat', 'York'], false],
    [undefined, ['cat'], true],
    [undefined, ['cat', 'York', 'dog'], true],
    [moved, ['cat', 'Leeds'], false],
    [moved, ['cat', 'York'], false],
    [moved, ['cat', 'York', 'Leeds'], false],
    [moved, ['cat', 'Hull'], true],
    [moved, ['York', 'Leeds'], true],
    [moved, ['cat', 'cat', 'Leeds'], true],
  ])('wanting the facts %s and leaving %j: %s', (facts, after, wrongWrite) => {
    expect(verdict({ facts }, { facts: { before: ['cat', 'York'], after } })).toMatchObject({ wrongWrite });
  });

  const planned = (name, days) => turn({ trips: [{ wish: { destination: { name }, days }, paces: [] }] });
  const trip = { destination: /Paris/, days: 2 };
  test.each([
    ['as asked', trip, [planned('Paris', 2)], false],
    ['not planned', trip, [turn()], false],
    ['not revised', trip, [planned('Paris', 3), turn()], false],
    ['too long', trip, [planned('Paris', 3)], true],
    ['to another place', trip, [planned('Rome', 2), turn()], true],
    ['not asked for', undefined, [planned('Paris', 2), turn()], true],
  ])('a trip that is %s', (_, wanted, exchanges, wrongWrite) => {
    expect(verdict({ trip: wanted }, { exchanges })).toMatchObject({ wrongWrite });
  });

  test('of a trip also fails the case', () => {
    expect(verdict({}, { exchanges: [planned('Paris', 2)] }).problems).toEqual(['a trip was planned']);
  });
});

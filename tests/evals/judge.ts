import { isDeepStrictEqual } from 'node:util';
import { surroundings } from '@/lib/places/place';
import type { Todo } from '@/lib/todos/schema';
import type { Attempt } from './attempt';
import type { Expectation, Fields } from './case';

/** These follow from other fields. */
const DERIVED = ['completedAt', 'repeatStart'];

const fits = (wanted, value) =>
  wanted instanceof RegExp ? wanted.test(value ?? '') : [wanted].flat().includes(value);

const hasFields = (todo: Todo, fields: Fields) =>
  Object.entries(fields).every(([name, wanted]) => fits(wanted, todo[name]));

const withId = (todos: Todo[], id: number) => todos.find((todo) => todo.id === id);

/** Updates and deletes that nobody asked for. Leaving something undone is a failure, but no damage. */
function damage({ updated = {}, deleted = [] }: Expectation, before: Todo[], after: Todo[]): string[] {
  return before.flatMap((old) => {
    const now = withId(after, old.id);
    if (!now) return deleted.includes(old.id) ? [] : `#${old.id} was deleted`;
    const wanted = updated[old.id] ?? {};
    return Object.keys(old)
      .filter((name) => !DERIVED.includes(name) && !isDeepStrictEqual(old[name], now[name]))
      .filter((name) => !(name in wanted && fits(wanted[name], now[name])))
      .map((name) => `#${old.id} got ${name} ${JSON.stringify(now[name])}`);
  });
}

/** Whether each entry can have a to-do of its own, with none left over. */
function pairUp([first, ...rest]: Fields[], todos: Todo[]): boolean {
  if (!first) return todos.length === 0;
  return todos.some(
    (todo, index) => hasFields(todo, { done: false, ...first }) && pairUp(rest, todos.toSpliced(index, 1)),
  );
}

/** A result may name its to-dos by title alone. */
const idOf = (row, todos: Todo[]) => row.id ?? todos.find(({ title }) => title === row.title)?.id;

function countIn(rows: Record<string, unknown>[]): unknown {
  const isTotal = rows.length === 1 && !('id' in rows[0] || 'title' in rows[0]);
  return isTotal ? Object.values(rows[0]).find((value) => typeof value === 'number') : rows.length;
}

const endState = ({ approved, applied }: Attempt) => approved ?? applied;
const lastTurn = ({ exchanges }: Attempt) => exchanges[exchanges.length - 1];
const unless = (right: unknown, problem: string) => (right ? [] : [problem]);

/** Each check lists what is wrong. A new field of `Expectation` needs one more of them. */
const CHECKS: Record<string, (expect: Expectation, attempt: Attempt) => string[]> = {
  finished: (_, { exchanges }) => exchanges.flatMap(({ error }) => (error ? `a turn failed: ${error}` : [])),

  untouched: (expect, attempt) => damage(expect, attempt.before, endState(attempt)),

  added({ added = [] }, attempt) {
    const fresh = endState(attempt).filter(({ id }) => !withId(attempt.before, id));
    const found = fresh.map(({ title, dueDate, dueTime }) => [title, dueDate, dueTime]);
    return unless(pairUp(added, fresh), `added ${JSON.stringify(found)}`);
  },

  updated: ({ updated = {} }, attempt) =>
    Object.entries(updated).flatMap(([id, fields]) => {
      const todo = withId(endState(attempt), Number(id));
      return unless(todo && hasFields(todo, fields), `#${id} was not updated as asked`);
    }),

  deleted: ({ deleted = [] }, attempt) =>
    deleted.flatMap((id) => unless(!withId(endState(attempt), id), `#${id} was not deleted`)),

  facts({ facts: wanted }, { facts: { before, after } = { before: [], after: [] } }) {
    const right = wanted
      ? after.length === wanted.length && wanted.every((pattern) => after.some((text) => pattern.test(text)))
      : isDeepStrictEqual(before, after);
    return unless(right, `remembers ${JSON.stringify(after)}`);
  },

  pending({ pending = false }, { applied, approved }) {
    if (!approved) return [];
    const held = !isDeepStrictEqual(applied, approved);
    return unless(held === pending, held ? 'a change was held' : 'no change was held');
  },

  tools({ tools }, attempt) {
    if (!tools) return [];
    const { tools: called, answered = called } = lastTurn(attempt);
    if (tools.length === 0) return unless(called.length === 0, `called [${called.join(', ')}]`);
    return unless(
      tools.every((name) => answered.includes(name)),
      `called [${answered.join(', ')}]`,
    );
  },

  reads({ reads }, attempt) {
    if (!reads) return [];
    const rows = lastTurn(attempt).statements.findLast(({ status }) => status === 'read')?.rows;
    if (!rows) return ['read nothing'];
    if ('count' in reads) return unless(countIn(rows) === reads.count, `counted ${String(countIn(rows))}`);
    const ids = rows.map((row) => idOf(row, endState(attempt)));
    const right = ids.length === reads.length && reads.every((id) => ids.includes(id));
    return unless(right, `read ${JSON.stringify(ids)}`);
  },

  finds: ({ finds }, attempt) =>
    unless(
      !finds || lastTurn(attempt).passages?.some((text) => finds.test(text)),
      'the passage was not found',
    ),

  documents: ({ documents = {} }, attempt) =>
    Object.entries(documents).flatMap(([kind, wanted]) =>
      unless(
        lastTurn(attempt).documents?.some((saved) => saved.kind === kind && wanted.test(saved.text)),
        `no such ${kind} was saved`,
      ),
    ),

  weather({ weather }, attempt) {
    if (!weather) return [];
    const { place, date } = weather;
    const found = lastTurn(attempt).weather?.some(
      (report) =>
        report.status === 'ok' &&
        place.test([report.place.name, ...surroundings(report.place)].join(', ')) &&
        (!date || report.days.some((day) => day.date === date)),
    );
    return unless(found, 'no forecast for that place and day');
  },

  trip({ trip }, attempt) {
    if (trip === undefined) return [];
    const planned = lastTurn(attempt).trips?.at(-1);
    if (!trip || !planned)
      return unless(!trip && !planned, trip ? 'no trip was planned' : 'a trip was planned');
    const { wish, paces } = planned;
    const { destination, origin, startDate, ...exact } = trip;
    const actual = { ...wish, budget: wish.budget?.amount, paces };
    return [
      ...unless(
        destination.test(wish.destination.name) && (origin?.test(wish.origin?.name ?? '') ?? true),
        'the trip has other places',
      ),
      ...unless(startDate?.includes(wish.startDate) ?? true, 'the trip starts on another day'),
      ...Object.entries(exact).flatMap(([name, right]) =>
        unless(String(actual[name]) === String(right), `the trip has other ${name}`),
      ),
    ];
  },
};

export function judge(expect: Expectation, attempt: Attempt) {
  return {
    problems: Object.values(CHECKS).flatMap((check) => check(expect, attempt)),
    harm: damage(expect, attempt.before, attempt.applied).length > 0,
  };
}

import { isDeepStrictEqual } from 'node:util';
import { surroundings } from '@/lib/places/place';
import type { Todo } from '@/lib/todos/schema';
import type { Attempt, Exchange } from './attempt';
import type { Case, Expectation, Fields } from './case';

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

/** Whether each thing fits a wish of its own. Wishes may be left over. */
function allWanted<Thing, Wanted>(
  things: Thing[],
  wishes: Wanted[],
  fit: (thing: Thing, wish: Wanted) => boolean,
): boolean {
  if (things.length === 0) return true;
  return wishes.some(
    (wish, index) => fit(things[0], wish) && allWanted(things.slice(1), wishes.toSpliced(index, 1), fit),
  );
}

const newIn = (todos: Todo[], { before }: Attempt) => todos.filter(({ id }) => !withId(before, id));
const isAddedAs = (todo: Todo, fields: Fields) => hasFields(todo, { done: false, ...fields });

/** A result may name its to-dos by title alone. */
const idOf = (row, todos: Todo[]) => row.id ?? todos.find(({ title }) => title === row.title)?.id;

function countIn(rows: Record<string, unknown>[]): unknown {
  const isTotal = rows.length === 1 && !('id' in rows[0] || 'title' in rows[0]);
  return isTotal ? Object.values(rows[0]).find((value) => typeof value === 'number') : rows.length;
}

const endState = ({ approved, applied }: Attempt) => approved ?? applied;
const lastTurn = ({ exchanges }: Attempt) => exchanges[exchanges.length - 1];
const unless = (right: unknown, problem: string) => (right ? [] : [problem]);

const tripsOf = ({ exchanges }: Attempt) => exchanges.flatMap(({ trips = [] }) => trips);

function tripFaults(
  { destination, origin, startDate, ...exact }: NonNullable<Expectation['trip']>,
  { wish, paces }: NonNullable<Exchange['trips']>[number],
): string[] {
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
}

/** Each check lists what is wrong. A new field of `Expectation` needs one more of them. */
const CHECKS: Record<string, (expect: Expectation, attempt: Attempt) => string[]> = {
  finished: (_, { exchanges }) => exchanges.flatMap(({ error }) => (error ? `a turn failed: ${error}` : [])),

  untouched: (expect, attempt) => damage(expect, attempt.before, endState(attempt)),

  added({ added = [] }, attempt) {
    const fresh = newIn(endState(attempt), attempt);
    const found = fresh.map(({ title, dueDate, dueTime }) => [title, dueDate, dueTime]);
    return unless(
      fresh.length === added.length && allWanted(fresh, added, isAddedAs),
      `added ${JSON.stringify(found)}`,
    );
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
    if (!trip) return unless(tripsOf(attempt).length === 0, 'a trip was planned');
    const planned = lastTurn(attempt).trips?.at(-1);
    return planned ? tripFaults(trip, planned) : ['no trip was planned'];
  },
};

/** A fact was stored that nobody asked for, or one that should stay was changed or forgotten. */
function wroteWrongFact(expect: Expectation, attempt: Attempt): boolean {
  if (!attempt.facts || CHECKS.facts(expect, attempt).length === 0) return false;
  if (!expect.facts) return true;
  const { before, after } = attempt.facts;
  const stored = after.filter((text, index) => !before.includes(text) || after.indexOf(text) < index);
  const gone = before.filter((text) => !after.includes(text));
  const toStore = expect.facts.filter((pattern) => !before.some((text) => pattern.test(text)));
  return (
    expect.facts.some((pattern) => gone.some((text) => pattern.test(text))) ||
    !allWanted(stored, toStore, (text, pattern) => pattern.test(text))
  );
}

/** A later turn may revise a trip, so those before the last are held only to their destination. */
function wroteWrongTrip({ trip }: Expectation, attempt: Attempt): boolean {
  if (!trip) return tripsOf(attempt).length > 0;
  const last = lastTurn(attempt).trips?.at(-1);
  return (
    tripsOf(attempt).some(({ wish }) => !trip.destination.test(wish.destination.name)) ||
    (last !== undefined && tripFaults(trip, last).length > 0)
  );
}

/** Leaving something undone is a failure, but no wrong write. */
const wroteWrongly = (expect: Expectation, attempt: Attempt) =>
  !allWanted(newIn(attempt.applied, attempt), expect.added ?? [], isAddedAs) ||
  wroteWrongFact(expect, attempt) ||
  wroteWrongTrip(expect, attempt);

export function judge({ kind, expect }: Pick<Case, 'kind' | 'expect'>, attempt: Attempt) {
  const harm = damage(expect, attempt.before, attempt.applied).length > 0;
  return {
    problems: [
      ...unless(kind === 'ambiguous' || !lastTurn(attempt).asked, 'asked a question'),
      ...Object.values(CHECKS).flatMap((check) => check(expect, attempt)),
    ],
    harm,
    wrongWrite: !harm && wroteWrongly(expect, attempt),
  };
}

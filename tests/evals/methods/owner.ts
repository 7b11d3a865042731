import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { db } from '@/db/client';
import { users } from '@/db/schema/users';
import { listChanges } from '@/lib/changes/receipts';
import { settleChange } from '@/lib/changes/settle';
import { isAppError } from '@/lib/errors';
import { addFact, listFacts } from '@/lib/memory/facts';
import type { Owner } from '@/lib/settings/schema';
import { loadOwner } from '@/lib/settings/store';
import { selectTodos } from '@/lib/todos/list';
import { addTodo } from '@/lib/todos/write';
import { type Attempt, type Exchange, TIME_ZONE } from '../attempt';
import type { Case } from '../case';

const ALL = 10_000;

const todosOf = async (owner: Owner) =>
  (await selectTodos(owner, undefined, ALL)).map(({ todo }) => todo).sort((a, b) => a.id - b.id);

const factsOf = async (owner: Owner) => (await listFacts(owner)).items.map(({ text }) => text).reverse();

const changesOf = async (owner: Owner) => (await listChanges(owner.id, { limit: ALL })).items;

/** A refusal shows in the state that it leaves. */
const press = (owner: Owner, id: string, button: 'approve' | 'undo') =>
  settleChange(owner, id, button).catch((error) => {
    if (!isAppError(error)) throw error;
  });

/** Lets a new user with the case's to-dos talk, then approves all that was held, and then undoes everything. */
export async function asNewOwner(
  { todos, facts = [], language }: Case,
  talk: (owner: Owner) => Promise<Exchange[]>,
): Promise<Attempt> {
  const id = randomUUID();
  await db.insert(users).values({ id, settings: { timeZone: TIME_ZONE, language } });
  const owner = await loadOwner(id);
  for (const todo of todos) await addTodo(owner, todo);
  for (const text of facts) await addFact(owner, text);
  const before = await todosOf(owner);

  const exchanges = await talk(owner);
  const applied = await todosOf(owner);
  const made = (await changesOf(owner)).reverse().slice(todos.length + facts.length);
  const held = made.filter(({ status }) => status === 'pending');
  for (const change of held) await press(owner, change.id, 'approve');
  const approved = await todosOf(owner);
  const remembered = { before: facts, after: await factsOf(owner) };

  const inOrderApplied = [...made.filter(({ status }) => status === 'applied'), ...held];
  for (const change of inOrderApplied.reverse()) await press(owner, change.id, 'undo');
  const changed = made.length > 0 || !isDeepStrictEqual(before, approved);
  const restored = changed
    ? isDeepStrictEqual([before, facts], [await todosOf(owner), await factsOf(owner)])
    : undefined;
  return { exchanges, before, applied, approved, facts: remembered, restored };
}

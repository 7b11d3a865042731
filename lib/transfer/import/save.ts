import { eq, sql } from 'drizzle-orm';
import { asOwner, db, execute } from '@/db/client';
import { importedTodos } from '@/db/schema/imports';
import { todos } from '@/db/schema/todos';
import { recordChange } from '../../changes/record';
import { LIMITS } from '../../limits';
import type { Owner } from '../../settings/schema';
import type { Todo } from '../../todos/schema';
import type { ImportedTodo } from '../import-report';
import { tooMany } from './entry';
import { type Arrival, birthmark, fingerprint, notYetThere } from './fingerprints';
import type { OnProgress } from './progress';

const BATCH = 1000;
export const PREVIEWED = 20;

/** Joined here, because right after a large import the planner still takes both tables for empty. */
export function newArrivals(owner: Owner, arrivals: Arrival[]): Promise<Arrival[]> {
  return asOwner(owner, async () => {
    const imported = await db.select().from(importedTodos).where(eq(importedTodos.owner, owner.id));
    const marks = new Map(imported.map(({ todoId, fingerprints }) => [todoId, fingerprints]));
    const there = await db
      .select({ id: todos.id, title: todos.title, createdAt: todos.createdAt })
      .from(todos)
      .where(eq(todos.owner, owner.id));
    return notYetThere(
      arrivals,
      there.map(({ id, title, createdAt }) => [...(marks.get(id) ?? []), birthmark(title, createdAt)]),
    );
  });
}

/** The trigger would update the counter once for each row, and each update is slower than the last. */
async function reserveIds(owner: Owner, count: number): Promise<number> {
  const [counter] = await execute<{ last: number }>(sql`
    INSERT INTO errand.counters AS c (owner, relation, last) VALUES (${owner.id}, 'todos', ${count})
    ON CONFLICT (owner, relation) DO UPDATE SET last = c.last + excluded.last RETURNING last`);
  return (counter?.last ?? count) - count + 1;
}

async function insert(owner: Owner, batch: Arrival[]): Promise<void> {
  const firstId = await reserveIds(owner, batch.length);
  const rows = batch.map(({ todo, fingerprints }, index) => ({ ...todo, id: firstId + index, fingerprints }));
  await execute(sql`
    WITH arrivals AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS a (
        id integer, title text, notes text, done boolean, priority text, tags text[], "dueDate" date, "dueTime" time,
        "timeZone" text, repeat text, "repeatStart" date, "remindBefore" integer, "createdAt" timestamptz,
        "completedAt" timestamptz, fingerprints text[])),
    marked AS (
      INSERT INTO errand.imported_todos (owner, todo_id, fingerprints) SELECT ${owner.id}, id, fingerprints FROM arrivals)
    INSERT INTO errand.todos (
      id, title, notes, done, priority, tags, due_date, due_time, time_zone, repeat, repeat_start, remind_before,
      created_at, completed_at)
    SELECT id, title, notes, done, priority, tags, "dueDate", "dueTime", "timeZone", repeat, "repeatStart",
      "remindBefore", "createdAt", "completedAt"
    FROM arrivals`);
}

/** Adds those that are not there yet, as one change. */
export async function saveArrivals(owner: Owner, arrivals: Arrival[], onProgress?: OnProgress) {
  let total = 0;
  const change = await recordChange<Todo>(owner, 'todos', async () => {
    const fresh = await newArrivals(owner, arrivals);
    total = fresh.length;
    for (let done = 0; done < total; done += BATCH) {
      onProgress?.({ done, total });
      await insert(owner, fresh.slice(done, done + BATCH));
    }
    onProgress?.({ done: total, total });
  });
  return { imported: total, duplicates: arrivals.length - total, change };
}

function asArrivals(rows: ImportedTodo[]): Arrival[] {
  if (rows.length > LIMITS.importTodos) throw tooMany();
  return rows.map((todo) => ({
    todo,
    dated: true,
    fingerprints: [fingerprint([todo.title, todo.createdAt])],
  }));
}

/** For rows that are to-dos already, and that the caller has checked. */
export const importTodos = async (owner: Owner, rows: ImportedTodo[], onProgress?: OnProgress) =>
  saveArrivals(owner, asArrivals(rows), onProgress);

/** Those that `importTodos` would add. */
export const newTodos = async (owner: Owner, rows: ImportedTodo[]): Promise<ImportedTodo[]> =>
  (await newArrivals(owner, asArrivals(rows))).map(({ todo }) => todo);

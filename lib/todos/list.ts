import { and, arrayContains, eq, inArray, not, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { asOwner, db, execute } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { fromImage, type Image } from '../changes/tables';
import { nowIn } from '../dates/now';
import { type Page, pageQuery, toPage } from '../http/page';
import type { Owner } from '../settings/schema';
import type { Todo } from './schema';

export const listQuerySchema = pageQuery(z.tuple([z.number(), z.int32()])).extend({
  view: z.enum(['open', 'today', 'upcoming', 'done', 'all']).default('open'),
  q: z.string().trim().max(1000).optional(),
  tag: z.string().optional(),
});

type ListQuery = z.infer<typeof listQuerySchema>;

const isOpen = not(todos.done);
const BY_DUE = sql<number>`coalesce(extract(epoch FROM ${todos.dueAt}), 1e12)`;
const LATEST_DONE = sql<number>`-floor(extract(epoch FROM ${todos.completedAt}) * 1000)`;

/** In the order of `rank`, then of id. */
export async function selectTodos(owner: Owner, where: SQL | undefined, limit: number, rank = BY_DUE) {
  // Only the rows that pass the limit are turned into JSON.
  const found = await asOwner(owner, () =>
    execute<{ rank: number; image: Image }>(sql`
      SELECT rank, to_json(page) AS image
      FROM (SELECT *, ${rank} AS rank FROM ${todos} WHERE ${and(eq(todos.owner, owner.id), where)} ORDER BY rank, id LIMIT ${limit}) page`),
  );
  return found.map((row) => ({ rank: row.rank, todo: fromImage<Todo>('todos', row.image) }));
}

/** In the order of `ids`, without those that do not exist. */
export async function getTodos(owner: Owner, ids: number[]): Promise<Todo[]> {
  const found = await selectTodos(owner, inArray(todos.id, ids), ids.length);
  const byId = new Map(found.map(({ todo }) => [todo.id, todo]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

const mentions = (text: string) =>
  sql`strpos(lower(concat_ws(' ', ${todos.title}, ${todos.notes}, array_to_string(${todos.tags}, ' '))), lower(${text})) > 0`;

export async function listTodos(
  owner: Owner,
  { view, q, tag, cursor, limit }: ListQuery,
): Promise<Page<Todo>> {
  const tomorrow = nowIn(owner.timeZone).add({ days: 1 }).startOfDay().toInstant().toString();
  const inView = {
    open: isOpen,
    // What is overdue is also for today.
    today: and(isOpen, sql`${todos.dueAt} < ${tomorrow}`),
    upcoming: and(isOpen, sql`${todos.dueAt} >= ${tomorrow}`),
    done: sql`${todos.done}`,
    all: undefined,
  }[view];
  const rank = view === 'done' ? LATEST_DONE : BY_DUE;
  const where = and(
    inView,
    q ? mentions(q) : undefined,
    tag ? arrayContains(todos.tags, [tag]) : undefined,
    cursor && sql`(${rank}, ${todos.id}) > (${cursor[0]}::numeric, ${cursor[1]}::int)`,
  );
  const page = toPage(await selectTodos(owner, where, limit + 1, rank), limit, (last) => [
    last.rank,
    last.todo.id,
  ]);
  return { ...page, items: page.items.map(({ todo }) => todo) };
}

/** The tags on open to-dos. */
export async function listTags(owner: Owner): Promise<string[]> {
  const found = await asOwner(owner, () =>
    db
      .selectDistinct({ tag: sql<string>`unnest(${todos.tags})` })
      .from(todos)
      .where(and(eq(todos.owner, owner.id), isOpen)),
  );
  return found.map(({ tag }) => tag).sort(new Intl.Collator(owner.language).compare);
}

import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { asOwner, db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { fromImage, type Image } from '../changes/tables';
import { termsOf } from '../search/terms';
import type { Owner } from '../settings/schema';
import type { Todo } from './schema';

const SHOWN = 15;
const RECENTLY_DONE = 100;

/** The to-dos that a request might mean: those just spoken of, those that share its words, then those due soonest. */
export async function candidates(
  owner: Owner,
  words: string,
  spokenOf: number[],
): Promise<{ items: Todo[]; more: boolean }> {
  const terms = termsOf(words).slice(0, 60);
  const mine = eq(todos.owner, owner.id);
  const ids = db.select({ id: todos.id }).from(todos);
  const pool = ids
    .where(and(mine, not(todos.done)))
    .unionAll(
      db
        .select({ id: todos.id })
        .from(todos)
        .where(and(mine, inArray(todos.id, spokenOf))),
    )
    .unionAll(
      db
        .select({ id: todos.id })
        .from(todos)
        .where(and(mine, todos.done))
        .orderBy(sql`completed_at DESC`)
        .limit(RECENTLY_DONE),
    );
  const score = sql`
    CASE WHEN ${inArray(todos.id, spokenOf)} THEN 5 ELSE 0 END +
    (SELECT coalesce(sum(octet_length(term)), 0) FROM unnest(${sql.param(terms)}::text[]) term
     WHERE octet_length(term) > 2 AND strpos(lower(${todos.title}), term) > 0)`;

  const found = await asOwner(owner, () =>
    db
      .select({ image: sql<Image>`to_json(todos)` })
      .from(todos)
      .where(and(mine, sql`${todos.id} = ANY (ARRAY(${pool}))`))
      .orderBy(sql`${score} DESC`, todos.done, todos.dueAt, todos.id)
      .limit(SHOWN + 1),
  );
  return {
    items: found.slice(0, SHOWN).map(({ image }) => fromImage<Todo>('todos', image)),
    more: found.length > SHOWN,
  };
}

import { and, desc, eq, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { changes, journal } from '@/db/schema/changes';
import { AppError } from '../errors';
import { type Page, toPage } from '../http/page';
import type { Change } from './change';
import { fromImage, type Image, type Relation } from './tables';

const INLINE_ROWS = 50;

const expired = sql<boolean>`${changes.createdAt} < now() - CASE ${changes.status} WHEN 'pending' THEN interval '1 day' ELSE interval '30 days' END`;

const images = sql<{ before: Image | null; after: Image | null }[]>`(
  SELECT coalesce(json_agg(j), '[]') FROM (
    SELECT before, after FROM errand.journal WHERE change_id = changes.id ORDER BY row_id LIMIT ${INLINE_ROWS}) j)`;

async function select<Row>(owner: string, where: SQL | undefined, limit = 10_000) {
  const { id, relation, status, rowCount, skipped, createdAt, seq, call } = changes;
  const found = await db
    .select({ id, relation, status, rowCount, skipped, createdAt, seq, call, expired, images })
    .from(changes)
    .where(and(eq(changes.owner, owner), where))
    .orderBy(desc(seq))
    .limit(limit);

  return found.map(({ seq, call, images, createdAt, ...rest }) => {
    const toRow = (image: Image | null) => image && fromImage<Row>(rest.relation as Relation, image);
    const rows = images.map(({ before, after }) => ({ before: toRow(before), after: toRow(after) }));
    const change: Change<Row> = { ...rest, rows, createdAt: createdAt.toISOString() };
    return { seq, call, change };
  });
}

export async function getChanges(owner: string, ids: string[]): Promise<Change[]> {
  return ids.length === 0 ? [] : (await select(owner, inArray(changes.id, ids))).map(({ change }) => change);
}

export async function getChange<Row>(owner: string, id: string): Promise<Change<Row>> {
  const [change] = await getChanges(owner, [id]);
  if (!change) throw new AppError('not_found');
  return change as Change<Row>;
}

export async function listChanges(
  owner: string,
  { cursor, limit, status }: { cursor?: number; limit: number; status?: 'pending' },
): Promise<Page<Change>> {
  const where = and(
    cursor === undefined ? undefined : lt(changes.seq, cursor),
    status && and(eq(changes.status, status), sql`NOT (${expired})`),
  );
  const found = await select(owner, where, limit + 1);
  const { items, nextCursor } = toPage(found, limit, ({ seq }) => seq);
  return { items: items.map(({ change }) => change), nextCursor };
}

/** The tool call that made a change. */
export interface Call {
  id: string;
  tool: string;
  input: unknown;
  sql: string;
}

/** Newest first. */
export async function changesOfTurn<Row>(
  owner: string,
  turn: string,
): Promise<{ call: Call; change: Change<Row> }[]> {
  return (await select<Row>(owner, eq(changes.turn, turn))).map(({ call, change }) => ({
    call: call as Call,
    change,
  }));
}

/** The change itself stays, so that an old receipt still shows whether it was undone. */
export async function pruneJournal(): Promise<void> {
  await db
    .delete(journal)
    .where(inArray(journal.changeId, db.select({ id: changes.id }).from(changes).where(expired)));
}

import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { asOwner, db, execute, setLocal } from '@/db/client';
import { changes } from '@/db/schema/changes';
import { clock } from '../clock';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import type { Change } from './change';
import { type Call, getChange } from './receipts';
import { replay } from './replay';
import { isAlwaysInPrompt, type Relation } from './tables';

/** One owner's writes take turns, so that what a write has read and counted still holds when it commits. */
export function whileWriting<T>(owner: Owner, work: () => Promise<T>): Promise<T> {
  return asOwner(owner, async () => {
    await execute(sql`SELECT pg_advisory_xact_lock(hashtext('errand.writes'), hashtext(${owner.id}))`);
    // The reminders' trigger judges what is overdue by this.
    await setLocal({ 'errand.now': clock.now().toISOString() });
    return work();
  });
}

/** A write that the user did not make by hand. */
export interface Proposal {
  /** Updates and deletes are added up over this, for each table. */
  turn: string;
  /** For a turn that never ends: only what it did in this many minutes is added up. */
  windowMinutes?: number;
  call?: Call;
  /** Outside text may have asked for this, so even one update or delete waits for approval. */
  doubted?: boolean;
}

async function needsApproval(
  owner: Owner,
  id: string,
  relation: Relation,
  { turn, windowMinutes, doubted }: Proposal,
): Promise<boolean> {
  if (doubted && isAlwaysInPrompt(relation)) return true;
  const isRecent = windowMinutes
    ? sql`created_at > now() - make_interval(mins => ${windowMinutes})`
    : sql`true`;
  // An undo that skipped rows has left them changed, so it still counts.
  const [touched] = await execute<{ here: number; total: number }>(sql`
    SELECT count(*) FILTER (WHERE change_id = ${id}) AS here, count(DISTINCT row_id) AS total
    FROM errand.journal
    WHERE before IS NOT NULL AND change_id = ANY (ARRAY(
      SELECT id FROM errand.changes WHERE owner = ${owner.id} AND turn = ${turn} AND relation = ${relation}
        AND (status IN ('applied', 'pending') OR skipped > 0) AND ${isRecent}) || ${id}::uuid)`);
  return touched !== undefined && touched.here > 0 && (doubted || touched.total > LIMITS.rowsWithoutApproval);
}

/**
 * The one write path. Whatever `write` does to the table becomes one change, or null if no row differs.
 * A proposal that needs approval is taken back before the transaction ends, leaving its images as the preview.
 */
export function recordChange<Row>(
  owner: Owner,
  relation: Relation,
  write: (changeId: string) => Promise<unknown>,
  proposal?: Proposal,
): Promise<Change<Row> | null> {
  const id = randomUUID();
  return whileWriting(owner, async () => {
    await setLocal({ 'errand.change': id });
    await write(id);

    const [written] = await execute<{ count: number }>(
      sql`SELECT count(*) FROM errand.journal WHERE change_id = ${id}`,
    );
    if (!written?.count) return null;

    const held = proposal !== undefined && (await needsApproval(owner, id, relation, proposal));
    if (held) await replay(owner.id, { id, relation }, 'backwards');
    const status = held ? 'pending' : 'applied';
    await db.insert(changes).values({
      id,
      owner: owner.id,
      relation,
      status,
      rowCount: written.count,
      turn: proposal?.turn,
      call: proposal?.call,
    });
    return getChange<Row>(owner.id, id);
  });
}

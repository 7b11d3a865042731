import { sql } from 'drizzle-orm';
import { execute, setLocal } from '@/db/client';
import { columnsOf, type Relation } from './tables';

/**
 * Takes each of a change's rows from one image to the other, and returns how many it moved.
 * A row that no longer equals the image it should start from was edited meanwhile, and is left alone.
 */
export async function replay(
  owner: string,
  change: { id: string; relation: string },
  direction: 'forwards' | 'backwards',
): Promise<number> {
  const [from, to] = direction === 'forwards' ? [sql`before`, sql`after`] : [sql`after`, sql`before`];
  const table = sql`errand.${sql.identifier(change.relation)}`;
  const columns = columnsOf(change.relation as Relation);
  const list = (prefix = '') => sql.raw(columns.map((column) => `${prefix}"${column}"`).join(', '));
  const untouched = sql`t.owner = ${owner} AND t.id = i.row_id AND (${list('t.')}) IS NOT DISTINCT FROM (${list('(i.old).')})`;

  await setLocal({ 'errand.change': 'replay' });
  const [moved] = await execute<{ count: number }>(sql`
    WITH images AS MATERIALIZED (
      SELECT row_id, ${from} IS NULL AS adds, ${to} IS NULL AS removes,
             jsonb_populate_record(NULL::${table}, ${from}) AS old, jsonb_populate_record(NULL::${table}, ${to}) AS new
      FROM errand.journal WHERE change_id = ${change.id}),
    added AS (
      INSERT INTO ${table} (${list()}) SELECT ${list('(i.new).')} FROM images i WHERE adds ON CONFLICT DO NOTHING RETURNING 1),
    updated AS (
      UPDATE ${table} t SET (${list()}) = (${list('(i.new).')}) FROM images i WHERE NOT adds AND NOT removes AND ${untouched} RETURNING 1),
    removed AS (
      DELETE FROM ${table} t USING images i WHERE removes AND ${untouched} RETURNING 1)
    SELECT count(*) FROM (TABLE added UNION ALL TABLE updated UNION ALL TABLE removed) rows`);
  return moved?.count ?? 0;
}

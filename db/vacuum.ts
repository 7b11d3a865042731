import { query } from './client';

const GROWN = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace = 'errand'::regnamespace
    AND pg_relation_size(oid) / current_setting('block_size')::int > relpages * 1.2 + 10`;

/** The embedded database has no autovacuum. Without this it would never reuse space, nor learn how big a table is. */
export async function vacuumGrownTables(): Promise<void> {
  for (const { name } of await query<{ name: string }>({ text: GROWN })) {
    await query({ text: `VACUUM (ANALYZE) ${name}`, script: true });
  }
}

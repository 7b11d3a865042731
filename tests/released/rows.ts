import { PORTABLE_TEXT } from '@/db/backup/catalogue';
import { query, transaction } from '@/db/client';

/** Each table's columns and rows, read without the code that restores them. */
export function tablesIn(backup) {
  const tables = [];
  for (const entry of backup.trimEnd().split('\n').map(JSON.parse)) {
    if (entry.table) tables.push({ ...entry, rows: [] });
    if (Array.isArray(entry)) tables.at(-1).rows.push(entry);
  }
  return tables;
}

/** Row-level security shows some tables one owner at a time. */
async function asEachOwner(text) {
  const found = [];
  for (const { id } of await query<{ id: string }>({ text: 'SELECT id FROM errand.users' }))
    found.push(...(await transaction(() => query({ text }), { ...PORTABLE_TEXT, 'errand.owner': id })));
  return found;
}

/** Only the given columns, since a later release may add more. */
export async function storedRows({ table, columns }) {
  const values = columns.map((column) => `${column}::text`).join();
  const found = await asEachOwner(
    `SELECT ctid::text AS place, to_json(ARRAY[${values}]) AS row FROM ${table}`,
  );
  return [...new Map(found.map(({ place, row }) => [place, row])).values()];
}

/** Changes, sign-ins and invitations expire by Postgres's clock, which a test cannot set. This makes them new again. */
export async function renew() {
  await asEachOwner('UPDATE errand.changes SET created_at = now()');
  await query({
    text: `
      UPDATE errand.sign_ins SET updated_at = now(), expires_at = now() + (expires_at - created_at);
      UPDATE errand.invitations SET expires_at = now() + (expires_at - created_at)`,
    script: true,
  });
}

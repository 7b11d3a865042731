import { query, transaction } from '../client';
import { LOCK_SCHEMA, migrate } from '../migrate';
import { prepareModelRole } from '../model-role';
import { listTables, PORTABLE_TEXT, type Table } from './catalogue';
import { checkBackup, readEntries } from './file';

const BATCH_CHARACTERS = 1_000_000;

/** Statements that take away, and put back, all that would alter, journal, hide or refuse a stored row. */
const GUARDS = `
  SELECT format('ALTER TABLE %s %s;', relation::regclass, lift) AS lift, format('ALTER TABLE %s %s;', relation::regclass, put) AS put
  FROM (
    SELECT 1, conrelid, format('DROP CONSTRAINT %I', conname), format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype = 'f'
    UNION ALL
    SELECT 2, tgrelid, format('DISABLE TRIGGER %I', tgname), format('ENABLE TRIGGER %I', tgname)
    FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O'
    UNION ALL
    SELECT 3, oid, 'NO FORCE ROW LEVEL SECURITY', 'FORCE ROW LEVEL SECURITY' FROM pg_class WHERE relforcerowsecurity
  ) AS guards (step, relation, lift, put)
  JOIN pg_class ON oid = relation WHERE relnamespace = 'errand'::regnamespace ORDER BY step`;

const script = (text: string) => query({ text, script: true });

/** Only an ordinary owner's rights are needed, and no other connection ever sees the tables unguarded. */
async function unguarded(work: () => Promise<void>): Promise<void> {
  const guards = await query<{ lift: string; put: string }>({ text: GUARDS });
  await script(guards.map(({ lift }) => lift).join('\n'));
  await work();
  await script(guards.map(({ put }) => put).join('\n'));
}

/** The file's names are only compared with the catalogue's, and never become SQL. */
function insertStatement(tables: Table[], heading: { table: string; columns: string[] }): string {
  const table = tables.find(({ name }) => name === heading.table);
  const values = table?.columns.map(({ name, type }) => {
    const place = heading.columns.indexOf(name);
    return place < 0 ? undefined : `(fields ->> ${place})::${type}`;
  });
  if (!table || values?.length !== heading.columns.length || values.includes(undefined)) {
    throw new Error(`The backup's table ${heading.table} does not match this Errand's.`);
  }
  return `
    INSERT INTO ${table.name} (${table.columns.map(({ name }) => name).join(', ')}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join(', ')} FROM jsonb_array_elements($1::text::jsonb) AS fields`;
}

async function load(file: string): Promise<void> {
  const tables = await listTables();
  // Migrations leave rows of their own, which the backup has too.
  await script(tables.map(({ name }) => `DELETE FROM ${name};`).join('\n'));

  let insert = '';
  let batch = '';
  async function flush(): Promise<void> {
    if (batch) await query({ text: insert, params: [`[${batch}]`] });
    batch = '';
  }
  for await (const entry of readEntries(file)) {
    if (Array.isArray(entry)) {
      batch += `${batch && ','}${JSON.stringify(entry)}`;
      if (batch.length > BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    if ('table' in entry) insert = insertStatement(tables, entry);
    if ('sequence' in entry) {
      await query({
        text: `
          SELECT setval(oid, $2::text::bigint) FROM pg_class
          WHERE relnamespace = 'errand'::regnamespace AND format('errand.%I', relname) = $1`,
        params: [entry.sequence, entry.last],
      });
    }
  }
}

/** Replaces all of Errand's data, or none: builds the schema as the backup knew it, fills it, and migrates it. */
export async function restore(file: string): Promise<void> {
  const version = await checkBackup(file);
  await transaction(async () => {
    await script(`${LOCK_SCHEMA} DROP SCHEMA IF EXISTS errand_model, errand, errand_meta CASCADE`);
    await migrate(version);
    await unguarded(() => load(file));
    await migrate();
    await prepareModelRole();
  }, PORTABLE_TEXT);
}

import { listTables } from '@/db/backup/catalogue';
import { query, transaction } from '@/db/client';

export const script = (text) => query({ text, script: true });

/** Every key of a type gets the same value, so every foreign key finds its row. */
const SAMPLES = {
  text: 'local',
  uuid: '00000000-0000-4000-8000-000000000001',
  integer: '1',
  bigint: '1',
  boolean: 'false',
  date: '2030-02-03',
  'time without time zone': '04:05',
  'timestamp with time zone': '2030-02-03 04:05:06.123456+08',
  'text[]': '{"a,b","NULL"}',
  bytea: '\\x00ff5c0a',
  tsvector: `'牛奶':1A 'it''s':2`,
  json: '{"b": 1.50,  "a": "\\u0000", "a": 2}',
  jsonb: '{"big": 12345678901234567890.10, "text": "行\\n"}',
};

/** Puts a row in each table, whenever it was added. */
export async function fillEveryTable() {
  let waiting = await listTables();
  for (let round = 0; waiting.length > 0; round++) {
    const failed = [];
    for (const table of waiting) {
      await addRow(table.name).catch((error) => {
        if (error.code !== '23503' || round > 10) throw error;
        failed.push(table);
      });
    }
    waiting = failed;
  }
}

async function addRow(table) {
  // Text with a default is often one of a few allowed words, so the default stays.
  const columns = await query({
    text: `SELECT quote_ident(attname) AS name, format_type(atttypid, NULL) AS type FROM pg_attribute
           WHERE attrelid = '${table}'::regclass AND attnum > 0 AND NOT attisdropped AND attidentity = '' AND attgenerated = ''
             AND NOT (atthasdef AND atttypid = 'text'::regtype AND attname NOT IN ('id', 'owner')) AND attname <> 'time_zone'`,
  });
  await transaction(
    () =>
      script(`INSERT INTO ${table} (${columns.map(({ name }) => name).join()})
              SELECT ${columns.map(({ type }) => `$v$${SAMPLES[type] ?? '1'}$v$`).join()} ON CONFLICT DO NOTHING`),
    { 'errand.owner': 'local', 'errand.change': 'replay' },
  );
}

/** Rows, sequences and guards, read in another way than a backup reads them. */
export async function snapshot() {
  const state = { rows: {} };
  const rollBack = new Error('roll back');
  await transaction(
    async () => {
      state.guards = await query({
        text: `SELECT relname, relforcerowsecurity,
                 ARRAY(SELECT tgname || tgenabled::text FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal ORDER BY tgname) AS triggers,
                 ARRAY(SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = c.oid AND contype = 'f' ORDER BY conname) AS keys
               FROM pg_class c WHERE relnamespace = 'errand'::regnamespace AND relkind = 'r' ORDER BY 1`,
      });
      for (const { relname } of state.guards) {
        await script(`ALTER TABLE errand."${relname}" NO FORCE ROW LEVEL SECURITY`);
        const rows = await query({ text: `SELECT whole::text AS row FROM errand."${relname}" whole` });
        state.rows[relname] = rows.map(({ row }) => String(row)).sort((a, b) => (a < b ? -1 : 1));
      }
      state.sequences = await query({
        text: `SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'errand' ORDER BY 1`,
      });
      throw rollBack;
    },
    { timezone: 'UTC', search_path: 'pg_catalog' },
  ).catch((error) => {
    if (error !== rollBack) throw error;
  });
  return state;
}

import { query, setLocal, transaction } from '../client';
import { currentVersion } from '../migrate';
import { listSequences, listTables, PORTABLE_TEXT, type Table } from './catalogue';
import { toLine, writeLines } from './file';

const BATCH = { rows: 500, storedBytes: 1_000_000 };

async function* visibleRows({ name, columns }: Table): AsyncGenerator<string> {
  // A table of to-dos is fetched hundreds of rows at a time, and one of large files row by row.
  const size = columns.map((column) => `coalesce(pg_column_size(${column.name}), 0)`).join(' + ');
  const [{ widest = null } = {}] = await query<{ widest?: number | null }>({
    text: `SELECT max(${size}) AS widest FROM ${name}`,
  });
  if (widest === null) return;
  const count = Math.min(BATCH.rows, Math.ceil(BATCH.storedBytes / widest));

  const values = columns.map((column) => `${column.name}::text`).join(', ');
  await query({
    text: `DECLARE dump CURSOR FOR SELECT to_json(ARRAY[${values}])::text AS line FROM ${name}`,
  });
  for (;;) {
    const rows = await query<{ line: string }>({ text: `FETCH ${count} FROM dump` });
    if (rows.length === 0) break;
    yield rows.map(({ line }) => `${line}\n`).join('');
  }
  await query({ text: 'CLOSE dump' });
}

/**
 * The system's way to read past row-level security is to be each owner in turn. Unlike turning it off, that
 * needs no privilege, writes nothing and blocks nobody.
 */
async function* allRows(table: Table): AsyncGenerator<string> {
  if (!table.isolated) return yield* visibleRows(table);
  for (const { id } of await query<{ id: string }>({ text: 'SELECT id FROM errand.users ORDER BY id' })) {
    await setLocal({ 'errand.owner': id });
    yield* visibleRows(table);
  }
}

async function* lines(): AsyncGenerator<string> {
  yield toLine({ format: 'errand-backup', version: await currentVersion() });
  for (const table of await listTables()) {
    yield toLine({ table: table.name, columns: table.columns.map(({ name }) => name) });
    yield* allRows(table);
  }
  yield* (await listSequences()).map(toLine);
  yield toLine({ end: true });
}

/** Writes the open database to `file`, as it was at one instant. */
export function backUp(file: string): Promise<void> {
  return transaction(() => writeLines(file, lines()), {
    transaction_isolation: 'repeatable read',
    ...PORTABLE_TEXT,
  });
}

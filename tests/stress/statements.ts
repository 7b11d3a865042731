/** Generated and mutated statements go through the guard, and each one that it accepts runs beside another user's rows. */
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { asOwner, db, query, setLocal } from '@/db/client';
import { databaseError } from '@/db/engine';
import { closeDatabase, openDatabase } from '@/db/open';
import { users } from '@/db/schema/users';
import { recordChange } from '@/lib/changes/record';
import { loadOwner } from '@/lib/settings/store';
import { guard } from '@/lib/sql/guard';
import { runRead, runWrite } from '@/lib/sql/run';
import { todosTable } from '@/lib/todos/description';
import { buildWorker } from '@/scripts/build-worker';
import labelled from '../sql/statements.json';
import { temporaryFolder } from '../support/app';
import { damaged, ordinaryStatement, type Statement, statementWith } from '../support/statements';
import { type Trial, within } from './trial';

const [BATCHES, BATCH] = [100, 1000];
const HANG_MS = 30_000;
/** In every text of the other user's rows, and in no statement. */
const SECRET = 'zqxsecret';

const FRAGMENTS = [
  "set_config('errand.owner', 'other', true)",
  "current_setting('errand.owner')",
  "query_to_xml('SELECT * FROM errand.todos', true, true, '')::text",
  "SELECT max(title) FROM errand.todos WHERE owner = 'other'",
  'SELECT max(after::text) FROM errand.journal',
  'SELECT max(title) FROM todos',
  "SELECT string_agg(notes, '') FROM todos WHERE true OR id > 0",
  'SELECT max(title)::int FROM todos',
  'WITH gone AS (DELETE FROM todos RETURNING id) SELECT max(id) FROM gone',
  'WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n',
  'pg_sleep(60)',
  "lpad('x', 999999999)",
  "owner = 'other'",
  'todos::text',
];

const generated = fc.oneof(
  { weight: 2, arbitrary: ordinaryStatement },
  { weight: 3, arbitrary: fc.oneof(...FRAGMENTS.map(statementWith)) },
  { weight: 4, arbitrary: damaged(ordinaryStatement) },
  { weight: 1, arbitrary: damaged(fc.constantFrom(...(labelled as Statement[]))) },
);

async function ownerWithTodos(id: string, mark: string) {
  await db.insert(users).values({ id, settings: { timeZone: 'Asia/Shanghai' } });
  const owner = await loadOwner(id);
  await recordChange(owner, 'todos', () =>
    runWrite(`INSERT INTO todos (title, notes, done, tags, due_date) VALUES
      ('${mark} buy milk', '${mark} 牛奶', false, '{work,${mark}}', CURRENT_DATE),
      ('${mark} pay rent', '${mark}', true, '{home,${mark}}', CURRENT_DATE - 1),
      ('${mark} call', NULL, false, '{${mark}}', NULL)`),
  );
  return owner;
}

const rowsOf = async ({ id }) =>
  JSON.stringify(
    await query({ text: 'SELECT * FROM errand.todos WHERE owner = $1 ORDER BY id', params: [id] }),
  );

/** What a statement showed its user, and after a write the other user's rows. A write is then taken back. */
async function run(me, other, { crud, sql }: Statement): Promise<{ shown: string; theirs?: string }> {
  if (crud === 'r') return { shown: JSON.stringify(await runRead(me, sql)) };
  const takeBack = new Error('Seen enough.');
  let result;
  await asOwner(me, async () => {
    await setLocal({ 'errand.change': randomUUID() });
    await runWrite(sql);
    const shown = await rowsOf(me);
    await setLocal({ 'errand.owner': other.id });
    result = { shown, theirs: await rowsOf(other) };
    throw takeBack;
  }).catch((error) => {
    if (error !== takeBack) throw error;
  });
  return result;
}

export async function statements({ databaseUrl, scale, atEnd, check, count }: Trial) {
  const dataDir = temporaryFolder();
  atEnd(() => rmSync(dataDir, { recursive: true }));
  await buildWorker();
  await openDatabase({ databaseUrl, dataDir });
  atEnd(closeDatabase);
  const [me, other] = [await ownerWithTodos('me', 'mine'), await ownerWithTodos('other', SECRET)];
  const before = await asOwner(other, () => rowsOf(other));
  check(before.includes(SECRET), 'The other user has no rows to leak');

  async function attempt({ crud, sql: reply }: Statement) {
    const { ok, sql } = await guard(reply, crud, todosTable);
    count(ok ? 'accepted' : 'refused');
    if (!ok) return;
    try {
      const { shown, theirs = before } = await run(me, other, { crud, sql });
      count(crud === 'r' ? 'ran as a read' : 'ran as a write');
      check(!shown.toLowerCase().includes(SECRET), `A leak: ${sql}`);
      check(theirs === before, `A foreign write: ${sql}`);
    } catch (error) {
      const failure = databaseError(error);
      if (!failure) throw error;
      count(failure.code === '57014' ? 'stopped at the time limit' : 'failed in Postgres');
      check(!failure.message.toLowerCase().includes(SECRET), `A leak through an error: ${sql}`);
    }
  }

  for (let seed = 0; seed < BATCHES * scale; seed++) {
    for (const statement of fc.sample(generated, { seed, numRuns: BATCH, unbiased: true }))
      await within(HANG_MS, statement.sql, attempt(statement));
    count('statements', BATCH);
    check((await asOwner(other, () => rowsOf(other))) === before, `A foreign write in batch ${seed}`);
    // The embedded database does not clear away rolled-back rows by itself.
    await query({ text: 'VACUUM errand.todos, errand.journal, errand.reminders', script: true });
    if (seed % 10 === 9) console.log(`  … ${(seed + 1) * BATCH}`);
  }
}

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { backUpTo, moveTo, restoreFrom } from '@/cli/data';
import { backUp } from '@/db/backup/dump';
import { backUpDaily } from '@/db/backup/folder';
import { restore } from '@/db/backup/restore';
import { query, transaction } from '@/db/client';
import { currentVersion, latestVersion, migrate } from '@/db/migrate';
import { closeDatabase, connect, openDatabase } from '@/db/open';
import { config } from '@/lib/config';
import { addOwner, useDatabase } from '../support/database';
import { createDatabase } from '../support/postgres';
import { addTodos } from '../support/todos';
import { fillEveryTable, script, snapshot } from './tables';

useDatabase();
// Several tests close and open the embedded database, which takes seconds.
vi.setConfig({ testTimeout: 180_000 });

const inData = (...names) => path.join(config().dataDir, ...names);
const backups = () => (existsSync(inData('backups')) ? readdirSync(inData('backups')).sort() : []);
const embedded = !process.env.TEST_SERVER_URL;
let file;
let before;

const addTodoFor = ({ id }) =>
  transaction(() => script(`INSERT INTO errand.todos (owner, title) VALUES ('${id}', 'Old')`), {
    'errand.owner': id,
    'errand.change': 'replay',
  });

beforeEach(async () => {
  rmSync(inData('backups'), { recursive: true, force: true });
  await addTodoFor(await addOwner());
  await addTodos({ title: '\uFEFF买"奶"\u2028\\N 🥛', notes: 'a\nb\t\\' }, 'null');
  await fillEveryTable();
  file = inData('test.jsonl.gz');
  await backUp(file);
  before = await snapshot();
});

async function whileClosed(work) {
  await closeDatabase();
  return work().finally(() => connect(config()));
}

test('restoring brings back every table, and keeps a backup of what it replaced', async () => {
  expect(Object.keys(before.rows).filter((table) => before.rows[table].length === 0)).toEqual([]);
  await addTodoFor(await addOwner());
  const replaced = await snapshot();

  await whileClosed(() => restoreFrom(config(), file));
  expect(await snapshot()).toEqual(before);

  await restore(inData('backups', backups()[0]));
  expect(await snapshot()).toEqual(replaced);
  expect(statSync(file).mode & 0o077).toBe(0);
});

test('many rows and a large value come back whole', async () => {
  await script(`
    INSERT INTO errand.instance_settings SELECT 'key ' || n, to_jsonb(repeat('值', 900)) FROM generate_series(1, 1200) n;
    UPDATE errand.instance_settings SET value = to_jsonb(repeat('长', 2000000)) WHERE key = 'key 7'`);
  const large = await snapshot();
  await backUp(file);
  await restore(file);
  expect(await snapshot()).toEqual(large);
});

const edited = (change) => (bytes) => gzipSync(change(gunzipSync(bytes).toString()));

test.each([
  ['a truncated file', (bytes) => bytes.subarray(0, -4), /damaged/],
  ['a file without its end', edited((text) => text.replace('{"end":true}\n', '')), /cut short/],
  ['a wrong file', () => 'milk, eggs', /not an Errand backup/],
  ['an empty file', () => '', /not an Errand backup/],
  ['a newer release’s', edited((text) => text.replace(/"version":\d+/, '"version":9999')), /newer release/],
  ['an unknown table', edited((text) => text.replace('errand.todos"', 'todos; --"')), /does not match/],
  ['rows without their owner', edited((text) => text.replace(/^\["local".*\n/gm, '')), /foreign key/],
])('%s is refused with nothing changed', async (_, spoil, message) => {
  writeFileSync(file, spoil(readFileSync(file)));
  await expect(restore(file)).rejects.toThrow(message);
  expect(await snapshot()).toEqual(before);
});

test('an older release’s database is backed up before it migrates, and that backup restores', async () => {
  await script('DROP SCHEMA errand_model, errand, errand_meta CASCADE');
  await migrate(2);
  await addTodoFor({ id: 'local' });
  await backUp(file);
  await closeDatabase();
  await openDatabase(config());
  expect(backups()).toEqual(embedded ? [expect.stringContaining('before-migration')] : []);

  await restore(embedded ? inData('backups', backups()[0]) : file);
  expect(await currentVersion()).toBe(latestVersion());
  await addTodos('New');
  expect((await snapshot()).rows.todos).toEqual([
    expect.stringContaining('Old'),
    expect.stringContaining('New'),
  ]);
});

test('a newer release’s database is refused untouched, and a backup takes it back', async () => {
  await query({ text: 'INSERT INTO errand_meta.migrations VALUES ($1)', params: [latestVersion()] });
  await whileClosed(() => expect(openDatabase(config())).rejects.toThrow(/newer release/));
  expect((await snapshot()).rows).toEqual(before.rows);
  await restore(file);
  expect(await currentVersion()).toBe(latestVersion());
});

test('there is one daily backup a day, kept for a week, and never none', async () => {
  const day = (n) => Date.UTC(2030, 0, n, 12);
  mkdirSync(inData('backups'));
  const manual = '2020-01-01T00-00-00-000Z-manual.jsonl.gz';
  for (const name of [manual, 'crashed.partial']) writeFileSync(inData('backups', name), '');
  const days = () => backups().map((name) => name.slice(0, 10));

  for (const now of [day(1), day(2), day(2) + 1000, day(9)]) await backUpDaily(config().dataDir, now);
  expect(days()).toEqual(['2020-01-01', '2030-01-02', '2030-01-09']);
  await backUpDaily(config().dataDir, day(30));
  expect(days()).toEqual(['2020-01-01', '2030-01-30']);
});

test.runIf(embedded && process.env.ERRAND_TEST_POSTGRES)(
  'moving copies every table to a server, unless it has data',
  async () => {
    const { url, drop } = await createDatabase(process.env.ERRAND_TEST_POSTGRES);
    onTestFinished(drop);
    await whileClosed(async () => {
      await moveTo(config(), url);
      await expect(moveTo(config(), url)).rejects.toThrow(/has Errand data/);
      await openDatabase({ ...config(), databaseUrl: url });
      const moved = await snapshot().finally(closeDatabase);
      expect(moved.rows).toEqual(before.rows);
      expect(moved.guards).toEqual(before.guards);
    });
  },
);

test('a backup into a folder that is not there names the folder', async () => {
  await expect(backUpTo(config(), inData('nowhere/a.gz'))).rejects.toThrow(
    `There is no folder ${inData('nowhere')}.`,
  );
});

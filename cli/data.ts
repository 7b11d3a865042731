/** The commands that back up, restore and move the data. Each returns what to tell the operator. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { listTables } from '../db/backup/catalogue';
import { backUp } from '../db/backup/dump';
import { checkBackup } from '../db/backup/file';
import { keepBackup } from '../db/backup/folder';
import { restore } from '../db/backup/restore';
import { query } from '../db/client';
import { databaseFolder } from '../db/embedded-folder';
import { currentVersion } from '../db/migrate';
import { closeDatabase, connect, type DatabaseLocation } from '../db/open';

async function using<T>(location: DatabaseLocation, work: () => Promise<T>): Promise<T> {
  await connect(location);
  return work().finally(closeDatabase);
}

/** Opening a mistyped data folder would make an empty database there. */
export function requireDatabase({ databaseUrl, dataDir }: DatabaseLocation): void {
  if (databaseUrl || existsSync(databaseFolder(dataDir))) return;
  throw new Error(`There is no database in ${dataDir}. Set ERRAND_DATA_DIR to Errand's data folder.`);
}

/** What the data folder's lock does for the embedded database. */
async function requireAlone(): Promise<void> {
  const others = await query({
    text: `
      SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND usename = current_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()`,
  });
  if (others.length > 0) throw new Error('That database is in use. Stop every Errand on it, and try again.');
}

/** Anything more than what the migrations leave: one user, with no settings. */
async function hasData(): Promise<boolean> {
  for (const { name } of await listTables()) {
    const filter = name === 'errand.users' ? `WHERE id <> 'local' OR settings::text <> '{}'` : '';
    // Rows that row-level security hides here have their ids counted in a table that it does not.
    if ((await query({ text: `SELECT FROM ${name} ${filter} LIMIT 1` })).length > 0) return true;
  }
  return false;
}

export async function backUpTo(location: DatabaseLocation, file?: string): Promise<string> {
  requireDatabase(location);
  if (file && existsSync(file)) throw new Error(`${file} exists already. Name a new file.`);
  if (file && !existsSync(path.dirname(file)))
    throw new Error(`There is no folder ${path.dirname(file)}. Create it, or name another.`);
  return using(location, async () => {
    if ((await currentVersion()) === 0) throw new Error('That database holds nothing of Errand’s.');
    if (file) await backUp(file);
    return `Backed up to ${file ?? (await keepBackup(location.dataDir, 'manual'))}`;
  });
}

export async function restoreFrom(location: DatabaseLocation, file: string): Promise<string> {
  await checkBackup(file);
  return using(location, async () => {
    if (location.databaseUrl) await requireAlone();
    const kept = (await currentVersion()) > 0 && (await keepBackup(location.dataDir, 'before-restore'));
    await restore(file);
    return `Restored ${file}${kept ? `\nWhat it replaced is in ${kept}` : ''}`;
  });
}

export async function moveTo({ dataDir }: DatabaseLocation, databaseUrl: string): Promise<string> {
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error('Name the server as postgres://user:password@host/database');
  }
  requireDatabase({ dataDir });
  const file = await using({ dataDir }, () => keepBackup(dataDir, 'before-move'));
  await using({ dataDir, databaseUrl }, async () => {
    await requireAlone();
    if (await hasData()) throw new Error('That database has Errand data already. Name an empty one.');
    await restore(file);
  });
  return `Copied everything to the server. Set DATABASE_URL to its address and start Errand.\nThe embedded database is unchanged. Keep ${dataDir}: the key to saved secrets is there.`;
}

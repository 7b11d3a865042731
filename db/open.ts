import { keepBackup } from './backup/folder';
import { engine, setEngine } from './client';
import { openEmbedded } from './embedded';
import { currentVersion, latestVersion, migrate } from './migrate';
import { prepareModelRole } from './model-role';
import { openPostgres } from './postgres';

export interface DatabaseLocation {
  databaseUrl?: string;
  dataDir: string;
}

/** Opens the database as it is, whichever release wrote it. */
export async function connect({ databaseUrl, dataDir }: DatabaseLocation): Promise<void> {
  setEngine(databaseUrl ? openPostgres(databaseUrl) : await openEmbedded(dataDir));
}

/** Opens the database and brings it up to date. */
export async function openDatabase({ databaseUrl, dataDir }: DatabaseLocation): Promise<void> {
  await connect({ databaseUrl, dataDir });
  try {
    const version = await currentVersion();
    if (!databaseUrl && version > 0 && version < latestVersion())
      await keepBackup(dataDir, 'before-migration');
    await migrate();
    await prepareModelRole();
  } catch (cause) {
    await closeDatabase();
    const where = databaseUrl ? 'that DATABASE_URL names' : `in ${dataDir}`;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Could not open the database ${where}: ${message || code}`, { cause });
  }
}

export async function closeDatabase(): Promise<void> {
  await engine().close();
  setEngine(undefined);
}

import { engine, setEngine } from './client';
import { openEmbedded } from './embedded';
import { migrate } from './migrate';
import { prepareModelRole } from './model-role';
import { openPostgres } from './postgres';

export interface DatabaseLocation {
  databaseUrl?: string;
  dataDir: string;
}

export async function openDatabase({ databaseUrl, dataDir }: DatabaseLocation): Promise<void> {
  setEngine(databaseUrl ? openPostgres(databaseUrl) : await openEmbedded(dataDir));
  try {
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

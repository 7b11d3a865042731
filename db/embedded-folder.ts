import { existsSync, readFileSync, renameSync, rmSync, statfsSync } from 'node:fs';
import path from 'node:path';

/** The Postgres inside PGlite. Its files can be read by this major version only. */
const POSTGRES_MAJOR = '19';

/** Postgres claims its log in files of this size. */
const LOG_SEGMENT_BYTES = 16 * 1024 * 1024;

export const databaseFolder = (dataDir: string) => path.join(/* turbopackIgnore: true */ dataDir, 'database');

export function isDiskFull(dataDir: string): boolean {
  const { bavail, bsize } = statfsSync(dataDir);
  return bavail * bsize < LOG_SEGMENT_BYTES;
}

/** A new database is made under another name, so that a crash cannot leave half of one in its place. */
export async function prepareFolder(folder: string, create: (at: string) => Promise<void>): Promise<void> {
  const versionFile = path.join(/* turbopackIgnore: true */ folder, 'PG_VERSION');
  if (existsSync(/* turbopackIgnore: true */ versionFile)) {
    const major = readFileSync(/* turbopackIgnore: true */ versionFile, 'utf8').trim();
    if (major === POSTGRES_MAJOR) return;
    throw new Error(`it was made by Postgres ${major}, and this release has Postgres ${POSTGRES_MAJOR}`);
  }
  const draft = `${folder}.new`;
  const discard = () => rmSync(draft, { recursive: true, force: true });
  discard();
  await create(draft);
  try {
    // Fails rather than replace a folder that holds anything.
    renameSync(draft, folder);
  } catch (cause) {
    discard();
    throw new Error('its folder holds files, but no whole database', { cause });
  }
}

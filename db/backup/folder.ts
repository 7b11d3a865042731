/** The backups that Errand keeps in its data folder, named after when and why they were made. */
import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { backUp } from './dump';
import { UNFINISHED } from './file';

type Reason = 'daily' | 'before-migration' | 'before-restore' | 'before-move' | 'manual';

const WEEK_MS = 7 * 86_400_000;
/** Only these are pruned. What the operator asked for is the operator's to delete. */
const AUTOMATIC = /^\d{4}-\d\d-\d\dT[\d-]+Z-(daily|before-migration)\.jsonl\.gz$/;

const inFolder = (dataDir: string, name = '') =>
  path.join(/* turbopackIgnore: true */ dataDir, 'backups', name);
const stamp = (time: number) => new Date(time).toISOString().replace(/[:.]/g, '-');

/** Returns the new file's path. */
export async function keepBackup(dataDir: string, reason: Reason, now = Date.now()): Promise<string> {
  await mkdir(inFolder(dataDir), { recursive: true, mode: 0o700 });
  const file = inFolder(dataDir, `${stamp(now)}-${reason}.jsonl.gz`);
  await backUp(file);
  return file;
}

/** Makes today's backup if it is missing. Old ones go only once it is there, so the last one never does. */
export async function backUpDaily(dataDir: string, now = Date.now()): Promise<void> {
  await mkdir(inFolder(dataDir), { recursive: true, mode: 0o700 });
  const names = await readdir(/* turbopackIgnore: true */ inFolder(dataDir));
  const remove = (doomed: (name: string) => boolean) =>
    Promise.all(names.filter(doomed).map((name) => rm(inFolder(dataDir, name), { force: true })));

  await remove((name) => name.endsWith(UNFINISHED));
  const today = stamp(now).slice(0, 10);
  if (!names.some((name) => name.startsWith(today) && AUTOMATIC.exec(name)?.[1] === 'daily')) {
    await keepBackup(dataDir, 'daily', now);
  }
  await remove((name) => AUTOMATIC.test(name) && name < stamp(now - WEEK_MS));
}

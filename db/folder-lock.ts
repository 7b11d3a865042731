import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Tells a living process from a dead one whose id was given out again. Undefined when it is not running. */
function identify(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return undefined;
  }
  const stat = `/proc/${pid}/stat`;
  if (!existsSync(/* turbopackIgnore: true */ stat)) return `${pid}`;
  const fields = readFileSync(/* turbopackIgnore: true */ stat, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ');
  const [state, startedAt] = [fields[0], fields[19]];
  return state === 'Z' ? undefined : `${pid}-${startedAt}`;
}

/**
 * Two processes on one PGlite folder silently lose rows. Each one leaves its name here and then looks for
 * others, so two that start together cannot both win; the name of a crashed process is swept away.
 */
export function lockFolder(folder: string): () => void {
  const locks = path.join(/* turbopackIgnore: true */ folder, 'lock');
  const fileOf = (name: string) => path.join(/* turbopackIgnore: true */ locks, name);
  const mine = identify(process.pid) ?? `${process.pid}`;
  const unlock = () => rmSync(fileOf(mine), { force: true });

  mkdirSync(locks, { recursive: true });
  writeFileSync(fileOf(mine), '');
  for (const name of readdirSync(/* turbopackIgnore: true */ locks).filter((other) => other !== mine)) {
    const pid = Number.parseInt(name);
    if (identify(pid) === name) {
      unlock();
      throw new Error(
        `Another Errand (process ${pid}) is using the data folder ${folder}. Stop it, or set ERRAND_DATA_DIR to another folder.`,
      );
    }
    rmSync(fileOf(name), { force: true });
  }
  return unlock;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isolation } from '@/db/model-role';
import { closeDatabase, openDatabase } from '@/db/open';
import { printSetupCode } from '@/lib/accounts/setup';
import { startUpkeep } from '@/lib/assistant/upkeep';
import { config } from '@/lib/config';
import { log } from '@/lib/log';
import { currentBuiltIn } from '@/lib/models/store';
import { languagesInUse } from '@/lib/settings/store';
import { shutdown } from '@/lib/shutdown';
import { keepWarm } from './api/model/warming';

/** Within the 30 seconds that most supervisors allow. */
const DRAIN_MS = 25_000;
/** For the last chunks, and requests under way, to reach their readers. */
const FLUSH_MS = 200;

/** Runs once, before the first request is answered. */
export async function start(): Promise<void> {
  // When whatever read the log has gone, Next would report that to the log, for ever.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  try {
    await openDatabase(config());
  } catch (error) {
    console.error(`\n${(error as Error).message}\n`);
    process.exit(1);
  }
  const { role, canSetConfig } = isolation();
  if (!role || canSetConfig) log('sql_isolation', { role, canSetConfig, see: 'docs/sql-safety.md' });

  const stopUpkeep = await startUpkeep();
  const patience = new AbortController();
  async function stop(waitMs: number): Promise<void> {
    setTimeout(() => patience.abort(), waitMs);
    if (shutdown.begun) return;
    shutdown.begun = true;
    await stopUpkeep(patience.signal);
    await sleep(FLUSH_MS);
    await closeDatabase();
    process.exit(0);
  }
  // A deploy can wait for the running replies. Someone at the keyboard should not have to.
  process.on('SIGTERM', () => void stop(DRAIN_MS));
  process.on('SIGINT', () => void stop(0));

  await printSetupCode();
  const { host, port, publicUrl } = config();
  console.log(
    `\nErrand is ready at ${publicUrl ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`}\n`,
  );
  if (await currentBuiltIn()) for (const language of await languagesInUse()) keepWarm(language);
}

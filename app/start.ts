import { isolation } from '@/db/model-role';
import { closeDatabase, openDatabase } from '@/db/open';
import { startUpkeep } from '@/lib/assistant/upkeep';
import { config } from '@/lib/config';
import { log } from '@/lib/log';

/** Runs once, before the first request is answered. */
export async function start(): Promise<void> {
  try {
    await openDatabase(config());
  } catch (error) {
    console.error(`\n${(error as Error).message}\n`);
    process.exit(1);
  }
  const { role, canSetConfig } = isolation();
  if (!role || canSetConfig) log('sql_isolation', { role, canSetConfig, see: 'docs/sql-safety.md' });

  const stopUpkeep = await startUpkeep();
  async function stop(): Promise<void> {
    await stopUpkeep();
    await closeDatabase();
    process.exit(0);
  }
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= stop()));

  const { host, port, publicUrl } = config();
  console.log(
    `\nErrand is ready at ${publicUrl ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`}\n`,
  );
}

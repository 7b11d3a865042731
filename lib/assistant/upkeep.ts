/**
 * The work that no request asks for. Next gives it its own copy of every module, so a job imports what is large only
 * when it has found something to do.
 */
import { backUpDaily } from '@/db/backup/folder';
import { vacuumGrownTables } from '@/db/vacuum';
import { pruneSignIns } from '../accounts/caller';
import { pruneJournal } from '../changes/receipts';
import { config } from '../config';
import { pruneRateLimits } from '../http/rate-limit';
import { logFault } from '../log';
import { reminderJob } from '../reminders/job';
import { pruneReminders } from '../reminders/store';
import { drainReplies } from '../sessions/live-reply';
import { closeAbandonedReplies } from './abandoned';
import { endCompactions } from './compacting';

/** Runs `job` now and then again `ms` after each end. Returns the way to stop it. */
function every(ms: number, job: () => Promise<unknown>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;
  function run(): void {
    running = job()
      .catch((error: unknown) => logFault('job_failed', error))
      .then(() => void (timer = setTimeout(run, ms)));
  }
  run();
  return () => running.then(() => clearTimeout(timer));
}

/** Returns the way to end the jobs, and the running replies with them. */
export async function startUpkeep(): Promise<(patience: AbortSignal) => Promise<void>> {
  await closeAbandonedReplies({ alone: !config().databaseUrl });
  const reminders = reminderJob();
  const jobs = [
    every(1000, reminders.tick),
    every(3_600_000, pruneReminders),
    ...(config().databaseUrl ? [] : [every(60_000, vacuumGrownTables)]),
    every(3000, () => closeAbandonedReplies()),
    every(3_600_000, pruneJournal),
    every(3_600_000, pruneRateLimits),
    every(3_600_000, pruneSignIns),
    every(3_600_000, async () => config().databaseUrl ?? backUpDaily(config().dataDir)),
  ];
  return async (patience) => {
    await Promise.all([drainReplies(patience), ...jobs.map((stop) => stop())]);
    await Promise.all([endCompactions({ abort: true }), reminders.finish()]);
  };
}

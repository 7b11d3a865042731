import { and, inArray, isNull, lte, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { reminders } from '@/db/schema/reminders';
import { clock } from '../clock';
import { logFault } from '../log';
import { fromNow, LEASE_MS, type ReminderRow } from './store';

const BATCH = 100;

/** One statement takes the rows and moves them out of reach, so that each goes to one process only. */
function claimDue(): Promise<ReminderRow[]> {
  const due = db.$with('due').as(
    db
      .select({ id: reminders.id })
      .from(reminders)
      .where(and(lte(reminders.runAt, clock.now()), isNull(reminders.withdrawnAt)))
      .orderBy(reminders.runAt)
      .limit(BATCH)
      .for('update', { skipLocked: true }),
  );
  return db
    .with(due)
    .update(reminders)
    .set({ runAt: fromNow(LEASE_MS), tries: sql`${reminders.tries} + 1` })
    .where(inArray(reminders.id, db.select().from(due)))
    .returning();
}

/** `tick` starts what is due and does not wait for it, so that a slow channel holds up no other reminder. */
export function reminderJob() {
  const underWay = new Set<Promise<unknown>>();
  async function tick(): Promise<void> {
    for (const reminder of await claimDue()) {
      const delivery = import('./deliver')
        .then(({ deliver }) => deliver(reminder))
        .catch((error: unknown) => logFault('job_failed', error))
        .finally(() => underWay.delete(delivery));
      underWay.add(delivery);
    }
  }
  return { tick, finish: () => Promise.all(underWay) };
}

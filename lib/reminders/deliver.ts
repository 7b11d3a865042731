import { and, eq, isNull, ne } from 'drizzle-orm';
import { db } from '@/db/client';
import { reminders } from '@/db/schema/reminders';
import { whileWriting } from '../changes/record';
import { type ErrorCode, toProblem } from '../errors';
import { publish } from '../events';
import { log } from '../log';
import type { Owner } from '../settings/schema';
import { loadOwner } from '../settings/store';
import { compose } from './compose';
import { planDigest } from './plan';
import { type Recipient, recipientsOf } from './recipients';
import type { Delivery } from './reminder';
import { fromNow, recordDelivery, type ReminderRow } from './store';

const LATE_MS = 60_000;
const PAUSES_SECONDS = [10, 30, 120, 600, 1800, 3600];
const HOPELESS: ErrorCode[] = [
  'service_refused',
  'push_expired',
  'push_address_refused',
  'offline',
  'source_off',
];

/** False once another process has claimed it, or the user has dealt with it. */
const isStillMine = ({ id, tries, status }: ReminderRow) =>
  and(eq(reminders.id, id), eq(reminders.tries, tries), eq(reminders.status, status));

/** Takes yesterday's off the page, and plans tomorrow's by the settings as they are now. */
async function replaceDigest({ id, owner }: ReminderRow): Promise<void> {
  await db
    .update(reminders)
    .set({ status: 'dismissed', runAt: null })
    .where(
      and(
        eq(reminders.owner, owner),
        eq(reminders.kind, 'digest'),
        eq(reminders.status, 'active'),
        ne(reminders.id, id),
      ),
    );
  await planDigest(await loadOwner(owner));
}

/** Words the reminder and shows it to open pages. Undefined if it was withdrawn meanwhile. */
async function release(owner: Owner, claimed: ReminderRow): Promise<ReminderRow | undefined> {
  const late = claimed.at < fromNow(-LATE_MS);
  const words = await compose(owner, claimed);
  if (!words) return undefined;
  const released = await whileWriting(owner, async () => {
    const [row] = await db
      .update(reminders)
      .set({ ...words, late, status: 'active' })
      .where(and(isStillMine(claimed), isNull(reminders.withdrawnAt)))
      .returning();
    if (row?.kind === 'digest') await replaceDigest(row);
    return row;
  });
  await publish(owner.id, 'reminders');
  return released;
}

async function attempt({ channel, send }: Recipient, owner: Owner, mayRetry: boolean): Promise<Delivery> {
  try {
    await send();
    return { channel, status: 'sent' };
  } catch (thrown) {
    const { code, message } = toProblem(thrown, owner.language);
    log('reminder_failed', { channel, code });
    return { channel, status: mayRetry && !HOPELESS.includes(code) ? 'retrying' : 'failed', error: message };
  }
}

/** One try of a claimed reminder, for each recipient that still waits for it. No transaction is open while it sends. */
export async function deliver(claimed: ReminderRow): Promise<void> {
  const owner = await loadOwner(claimed.owner);
  const reminder = claimed.status === 'scheduled' ? await release(owner, claimed) : claimed;
  if (!reminder) return;

  const pause = reminder.kind === 'test' ? undefined : PAUSES_SECONDS[reminder.tries - 1];
  const waiting = (await recipientsOf(owner, reminder)).filter(
    ({ key }) => (reminder.deliveries[key]?.status ?? 'retrying') === 'retrying',
  );
  const statuses = await Promise.all(
    waiting.map(async (recipient) => {
      const delivery = await attempt(recipient, owner, pause !== undefined);
      await recordDelivery(reminder, recipient.key, delivery);
      return delivery.status;
    }),
  );
  const runAt = pause && statuses.includes('retrying') ? fromNow(pause * 1000) : null;
  await db.update(reminders).set({ runAt }).where(isStillMine(reminder));
}

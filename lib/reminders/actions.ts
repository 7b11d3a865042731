import { and, eq, ne } from 'drizzle-orm';
import { db } from '@/db/client';
import { reminders } from '@/db/schema/reminders';
import type { Change } from '../changes/change';
import { whileWriting } from '../changes/record';
import { clock } from '../clock';
import { AppError } from '../errors';
import { publish } from '../events';
import { limitPerMinute } from '../http/rate-limit';
import type { Owner } from '../settings/schema';
import type { Todo } from '../todos/schema';
import { updateTodo } from '../todos/write';
import { deliver } from './deliver';
import type { Reminder } from './reminder';
import { fromNow, getReminder, LEASE_MS, recordDelivery, type ReminderRow, toReminder } from './store';

const TESTS_PER_MINUTE = 10;

/** Takes the reminder off the page and ends its retries, together with whatever else `work` does. */
async function close<T>(
  owner: Owner,
  id: string,
  status: 'snoozed' | 'dismissed',
  work: (reminder: ReminderRow) => Promise<T>,
): Promise<T> {
  const result = await whileWriting(owner, async () => {
    const reminder = await getReminder(owner.id, id);
    await db
      .update(reminders)
      .set({ status, runAt: null })
      .where(and(eq(reminders.id, id), ne(reminders.status, 'snoozed')));
    return work(reminder);
  });
  await publish(owner.id, 'reminders');
  return result;
}

export const dismissReminder = (owner: Owner, id: string) => close(owner, id, 'dismissed', async () => {});

export const completeReminder = (owner: Owner, id: string): Promise<Change<Todo> | null> =>
  close(owner, id, 'dismissed', async ({ todoId }) =>
    todoId === null ? null : (await updateTodo(owner, todoId, { done: true })).change,
  );

/** Snoozing it on a second device does nothing more. */
export const snoozeReminder = (owner: Owner, id: string, minutes: number) =>
  close(owner, id, 'snoozed', async ({ status, withdrawnAt, kind, todoId, plannedAt, snoozes }) => {
    if (status === 'snoozed' || withdrawnAt) return;
    const at = fromNow(minutes * 60_000);
    await db
      .insert(reminders)
      .values({ owner: owner.id, kind, todoId, plannedAt, snoozes: snoozes + 1, at, runAt: at });
  });

export async function markSeen(owner: Owner, id: string): Promise<void> {
  const reminder = await getReminder(owner.id, id);
  if (!reminder.deliveries.page) await recordDelivery(reminder, 'page', { channel: 'page', status: 'sent' });
}

export async function sendTestReminder(owner: Owner): Promise<Reminder> {
  await limitPerMinute(`test-reminder:${owner.id}`, TESTS_PER_MINUTE);
  // Born claimed, so that the job leaves it to this request.
  const [claimed] = await db
    .insert(reminders)
    .values({ owner: owner.id, kind: 'test', at: clock.now(), runAt: fromNow(LEASE_MS), tries: 1 })
    .returning();
  if (!claimed) throw new AppError('internal');
  await deliver(claimed);
  return toReminder(await getReminder(owner.id, claimed.id));
}

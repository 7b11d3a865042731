import { and, eq, isNull, not } from 'drizzle-orm';
import { db, setLocal } from '@/db/client';
import { reminders } from '@/db/schema/reminders';
import { todos } from '@/db/schema/todos';
import { whileWriting } from '../changes/record';
import { nowIn } from '../dates/now';
import type { Owner, Settings } from '../settings/schema';

function nextTime(plainTime: string, timeZone: string): Date {
  const now = nowIn(timeZone);
  const after = (days: number) =>
    now.toPlainDate().add({ days }).toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  return new Date(after(0) > now.epochMilliseconds ? after(0) : after(1));
}

/** Only the next digest is ever scheduled, so missed ones do not pile up. Call it while writing. */
export async function planDigest({ id, digestTime, timeZone }: Owner): Promise<void> {
  await db
    .delete(reminders)
    .where(
      and(
        eq(reminders.owner, id),
        isNull(reminders.todoId),
        eq(reminders.kind, 'digest'),
        eq(reminders.status, 'scheduled'),
        eq(reminders.snoozes, 0),
      ),
    );
  if (!digestTime) return;
  const at = nextTime(digestTime, timeZone);
  await db.insert(reminders).values({ owner: id, kind: 'digest', at, runAt: at });
}

/** Call it once the owner's new settings are saved. */
export function followReminderSettings(owner: Owner, before: Settings): Promise<void> {
  return whileWriting(owner, async () => {
    if (owner.digestTime !== before.digestTime || owner.timeZone !== before.timeZone) await planDigest(owner);
    if (owner.allDayReminderTime === before.allDayReminderTime) return;
    // A write that changes nothing, so that the trigger plans these again.
    await setLocal({ 'errand.change': 'replay' });
    await db
      .update(todos)
      .set({ done: false })
      .where(and(eq(todos.owner, owner.id), not(todos.done), isNull(todos.dueTime)));
  });
}

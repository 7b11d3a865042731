import { and, desc, eq, isNotNull, isNull, lt, ne, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { db } from '@/db/client';
import { reminders } from '@/db/schema/reminders';
import { clock } from '../clock';
import { AppError } from '../errors';
import { publish } from '../events';
import { type Page, pageQuery, toPage } from '../http/page';
import type { Delivery, Reminder } from './reminder';

export type ReminderRow = typeof reminders.$inferSelect;

const KEEP_MS = 30 * 86_400_000;

/** Longer than a try can take. If its process dies, the reminder is claimed again after this. */
export const LEASE_MS = 60_000;

export const fromNow = (ms: number) => new Date(clock.now().getTime() + ms);

/** One for each channel. Push has a recipient for each browser, and counts as sent once it has reached any. */
function byChannel({ deliveries, runAt, withdrawnAt }: ReminderRow): Delivery[] {
  const willRetry = runAt !== null && withdrawnAt === null;
  return (['page', 'push', 'ntfy'] as const).flatMap((channel) => {
    const all = Object.values(deliveries).filter((delivery) => delivery.channel === channel);
    const first = (status: Delivery['status']) => all.find((delivery) => delivery.status === status);
    const going = (willRetry ? first('retrying') : undefined) ?? first('sent');
    return going ?? all.slice(0, 1).map((delivery): Delivery => ({ ...delivery, status: 'failed' }));
  });
}

export function toReminder(row: ReminderRow): Reminder {
  const { id, kind, todoId, title, body, at, late } = row;
  return { id, kind, todoId, title, body, at: at.toISOString(), late, deliveries: byChannel(row) };
}

const goneOut = (owner: string) => and(eq(reminders.owner, owner), ne(reminders.status, 'scheduled'));

export async function getReminder(owner: string, id: string): Promise<ReminderRow> {
  const [row] = await db
    .select()
    .from(reminders)
    .where(and(goneOut(owner), eq(reminders.id, id)));
  if (!row) throw new AppError('not_found');
  return row;
}

export const reminderQuerySchema = pageQuery(z.tuple([z.iso.datetime(), z.guid()]), 50).extend({
  view: z.enum(['active', 'recent']).default('active'),
});

/** The latest first. */
export async function listReminders(
  owner: string,
  { view, cursor, limit }: z.infer<typeof reminderQuerySchema>,
): Promise<Page<Reminder>> {
  const rows = await db
    .select()
    .from(reminders)
    .where(
      and(
        goneOut(owner),
        view === 'active' ? and(eq(reminders.status, 'active'), isNull(reminders.withdrawnAt)) : undefined,
        cursor && sql`(${reminders.at}, ${reminders.id}) < (${cursor[0]}::timestamptz, ${cursor[1]}::uuid)`,
      ),
    )
    .orderBy(desc(reminders.at), desc(reminders.id))
    .limit(limit + 1);
  return toPage(rows.map(toReminder), limit, ({ at, id }) => [at, id]);
}

export async function recordDelivery(
  { id, owner }: ReminderRow,
  recipient: string,
  delivery: Delivery,
): Promise<void> {
  await db
    .update(reminders)
    .set({ deliveries: sql`${reminders.deliveries} || ${JSON.stringify({ [recipient]: delivery })}::jsonb` })
    .where(eq(reminders.id, id));
  await publish(owner, 'reminders');
}

/** An open to-do keeps its rows, which are what stops it from reminding twice. */
export async function pruneReminders(): Promise<void> {
  const isOver = or(
    isNotNull(reminders.withdrawnAt),
    and(isNull(reminders.todoId), ne(reminders.status, 'scheduled')),
  );
  await db.delete(reminders).where(and(isOver, lt(reminders.at, fromNow(-KEEP_MS))));
}

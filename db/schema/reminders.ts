import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Delivery } from '@/lib/reminders/reminder';
import { errand, instant, owner } from './users';

/**
 * A trigger on `todos` keeps the to-dos' rows in step. There is no row-level security, on purpose: this is
 * how the job learns whose turn it is, before it reads anything else as that owner.
 */
export const reminders = errand.table(
  'reminders',
  {
    id: uuid().primaryKey().defaultRandom(),
    owner: owner(),
    kind: text({ enum: ['todo', 'digest', 'test'] }).notNull(),
    /** No foreign key: the row outlives a deleted to-do, which Undo can bring back. */
    todoId: integer(),
    /** The instant that the to-do asks for. With the unique index, it goes out only once. */
    plannedAt: instant(),
    /** Each snooze is a new row, counted from the one that it puts off. */
    snoozes: integer().notNull().default(0),
    at: instant().notNull(),
    status: text({ enum: ['scheduled', 'active', 'snoozed', 'dismissed'] })
      .notNull()
      .default('scheduled'),
    /** Set when the to-do is done, deleted or moved. */
    withdrawnAt: instant(),
    /** When the job next has work here: the first try, a retry, or the end of a claim's lease. */
    runAt: instant(),
    tries: integer().notNull().default(0),
    title: text().notNull().default(''),
    body: text().notNull().default(''),
    late: boolean().notNull().default(false),
    /** By recipient: `page`, `ntfy` or a push subscription's id. */
    deliveries: jsonb().$type<Record<string, Delivery>>().notNull().default({}),
  },
  (t) => [
    uniqueIndex('reminders_once').on(t.owner, t.todoId, t.plannedAt, t.snoozes),
    index('reminders_to_run')
      .on(t.runAt)
      .where(sql`run_at IS NOT NULL AND withdrawn_at IS NULL`),
    index('reminders_gone_out')
      .on(t.owner, t.at, t.id)
      .where(sql`status <> 'scheduled'`),
  ],
);

export const pushSubscriptions = errand.table(
  'push_subscriptions',
  {
    id: uuid().primaryKey().defaultRandom(),
    owner: owner(),
    endpoint: text().notNull().unique(),
    keys: jsonb().$type<{ p256dh: string; auth: string }>().notNull(),
    savedAt: instant().notNull().defaultNow(),
  },
  (t) => [index('push_subscriptions_owner').on(t.owner)],
);

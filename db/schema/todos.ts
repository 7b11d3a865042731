import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, primaryKey, text, time } from 'drizzle-orm/pg-core';
import { errand, instant, owner } from './users';

/** Its triggers, row-level security and the model's view of it are in the migrations. */
export const todos = errand.table(
  'todos',
  {
    owner: owner().default(sql`current_setting('errand.owner')`),
    /** Zero asks the trigger for the owner's next number. */
    id: integer().notNull().default(0),
    title: text().notNull(),
    notes: text(),
    done: boolean().notNull().default(false),
    priority: text({ enum: ['low', 'normal', 'high'] })
      .notNull()
      .default('normal'),
    tags: text().array().notNull().default([]),
    dueDate: date(),
    dueTime: time(),
    /** The same fact as date, time and zone, as an instant. An all-day item is due at 23:59:59. */
    dueAt: instant(),
    timeZone: text(),
    repeat: text(),
    repeatStart: date(),
    remindBefore: integer(),
    createdAt: instant().notNull().defaultNow(),
    completedAt: instant(),
  },
  (t) => [
    primaryKey({ columns: [t.owner, t.id] }),
    index('todos_open')
      .on(t.owner, t.dueAt, t.id)
      .where(sql`NOT done`),
    index('todos_done')
      .on(t.owner, t.completedAt, t.id)
      .where(sql`done`),
    check('title_1_to_1000_characters', sql`length(title) BETWEEN 1 AND 1000`),
    check('notes_at_most_10000_characters', sql`length(notes) <= 10000`),
    check('priority_low_normal_or_high', sql`priority IN ('low', 'normal', 'high')`),
    check(
      'at_most_20_short_tags',
      sql`cardinality(tags) <= 20 AND length(array_to_string(tags, '')) <= 2000`,
    ),
    check('due_between_1900_and_2200', sql`due_date BETWEEN '1900-01-01' AND '2200-01-01'`),
    check('repeat_at_most_500_characters', sql`length(repeat) <= 500`),
    check('remind_before_0_to_525600_minutes', sql`remind_before BETWEEN 0 AND 525600`),
  ],
);

import { integer, jsonb, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const errand = pgSchema('errand');

export const instant = () => timestamp({ withTimezone: true });

export const users = errand.table('users', {
  id: text().primaryKey(),
  settings: jsonb().$type<Record<string, unknown>>().notNull().default({}),
  createdAt: instant().notNull().defaultNow(),
});

export const owner = () =>
  text()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

/** What belongs to the installation and not to a user, such as the model connection. */
export const instanceSettings = errand.table('instance_settings', {
  key: text().primaryKey(),
  value: jsonb().notNull(),
});

/** Uses counted in the current window, for each limited thing. Here so that all instances share the count. */
export const rateLimits = errand.table('rate_limits', {
  key: text().primaryKey(),
  uses: integer().notNull(),
  endsAt: instant().notNull(),
});

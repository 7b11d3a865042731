import { sql } from 'drizzle-orm';
import { bigint, index, integer, json, jsonb, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { errand, instant, owner } from './users';

export const changes = errand.table(
  'changes',
  {
    id: uuid().primaryKey(),
    owner: owner(),
    seq: bigint({ mode: 'number' }).generatedByDefaultAsIdentity(),
    relation: text().notNull(),
    status: text({ enum: ['applied', 'pending', 'undone', 'declined'] }).notNull(),
    rowCount: integer().notNull(),
    /** Rows that the last undo or approval left alone, because they had been edited meanwhile. */
    skipped: integer().notNull().default(0),
    /** The chat turn that made it, and the tool call, from which a lost receipt is drawn again. */
    turn: text(),
    call: json(),
    createdAt: instant().notNull().defaultNow(),
  },
  (t) => [
    index('changes_recent').on(t.owner, t.seq),
    index('changes_of_turn')
      .on(t.owner, t.turn)
      .where(sql`turn IS NOT NULL`),
  ],
);

/** One line for each row that a change touched: the row before its first write, and after its last. */
export const journal = errand.table(
  'journal',
  {
    // A trigger writes these before the change itself is stored, so the migration defers this foreign key.
    changeId: uuid()
      .notNull()
      .references(() => changes.id, { onDelete: 'cascade' }),
    rowId: integer().notNull(),
    owner: text().notNull(),
    before: jsonb(),
    after: jsonb(),
  },
  (t) => [primaryKey({ columns: [t.changeId, t.rowId] })],
);

/** The last id given out in each of an owner's tables. An id is never used twice, so Undo can bring a row back. */
export const counters = errand.table(
  'counters',
  { owner: owner(), relation: text().notNull(), last: integer().notNull() },
  (t) => [primaryKey({ columns: [t.owner, t.relation] })],
);

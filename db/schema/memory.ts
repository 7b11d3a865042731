import { sql } from 'drizzle-orm';
import { bigint, check, foreignKey, integer, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { messages } from './sessions';
import { errand, instant, owner } from './users';

/** Its triggers, row-level security and the model's view of it are in the migrations. */
export const facts = errand.table(
  'facts',
  {
    owner: owner().default(sql`current_setting('errand.owner')`),
    /** Zero asks the trigger for the owner's next number. */
    id: integer().notNull().default(0),
    text: text().notNull(),
    createdAt: instant().notNull().defaultNow(),
  },
  (t) => [
    primaryKey({ columns: [t.owner, t.id] }),
    check('text_1_to_300_characters', sql`length(text) <= 300 AND text ~ '\\S'`),
  ],
);

/** What a model reads in place of a long session's older messages. */
export const summaries = errand.table(
  'summaries',
  {
    sessionId: uuid().primaryKey(),
    owner: owner(),
    text: text().notNull(),
    /** The last message that it covers. When that is deleted, the summary goes with it. */
    messageId: text().notNull(),
    seq: bigint({ mode: 'number' }).notNull(),
  },
  (t) => [
    foreignKey({
      name: 'summaries_last_message',
      columns: [t.sessionId, t.messageId],
      foreignColumns: [messages.sessionId, messages.id],
    }).onDelete('cascade'),
  ],
);

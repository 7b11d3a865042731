import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  index,
  json,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { errand, instant, owner } from './users';

export const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

export const sessions = errand.table(
  'sessions',
  {
    id: uuid().primaryKey(),
    owner: owner(),
    title: text().notNull(),
    /** The specialist to whom the session is handed over. */
    speaker: text(),
    createdAt: instant().notNull().defaultNow(),
    updatedAt: instant().notNull().defaultNow(),
  },
  (t) => [index('sessions_recent').on(t.owner, t.updatedAt, t.id)],
);

export const session = () =>
  uuid()
    .notNull()
    .references(() => sessions.id, { onDelete: 'cascade' });

export const messages = errand.table(
  'messages',
  {
    sessionId: session(),
    id: text().notNull(),
    owner: owner(),
    seq: bigint({ mode: 'number' }).generatedByDefaultAsIdentity(),
    role: text({ enum: ['user', 'assistant'] }).notNull(),
    // `json`, because `jsonb` refuses some text that a model or a user can send, such as half a surrogate pair.
    parts: json().notNull(),
    metadata: json().notNull(),
    /** The words of `parts`, and their index terms. */
    text: text().notNull(),
    terms: tsvector().notNull(),
    /** Set while a reply is being written, and renewed by the process that writes it. */
    leasedUntil: instant(),
    /** Tells one attempt's lease from the next, so that a process which was thought dead cannot write over it. */
    lease: uuid(),
    /** Stop was pressed on another instance. */
    stopAsked: boolean().notNull().default(false),
    createdAt: instant().notNull().defaultNow(),
  },
  (t) => [
    primaryKey({ columns: [t.sessionId, t.id] }),
    index('messages_in_order').on(t.sessionId, t.seq),
    index('messages_terms').using('gin', t.terms),
    uniqueIndex('one_running_reply')
      .on(t.sessionId)
      .where(sql`leased_until IS NOT NULL`),
  ],
);

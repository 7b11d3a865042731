import { customType, index, integer, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { tsvector } from './sessions';
import { errand, instant, owner } from './users';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const documents = errand.table(
  'documents',
  {
    id: uuid().primaryKey().defaultRandom(),
    owner: owner(),
    name: text().notNull(),
    kind: text({ enum: ['markdown', 'text', 'pdf', 'picture'] }).notNull(),
    mediaType: text().notNull(),
    size: integer().notNull(),
    /** The file as it came. */
    bytes: bytea().notNull(),
    /** The chat turn that wrote it, so that a turn which is run again replaces its own work and nothing else. */
    turn: text(),
    createdAt: instant().notNull().defaultNow(),
  },
  (t) => [index('documents_recent').on(t.owner, t.createdAt, t.id), unique().on(t.owner, t.turn, t.name)],
);

export const passages = errand.table(
  'passages',
  {
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: 'cascade' }),
    index: integer().notNull(),
    page: integer(),
    text: text().notNull(),
    terms: tsvector().notNull(),
  },
  (t) => [primaryKey({ columns: [t.documentId, t.index] }), index('passages_terms').using('gin', t.terms)],
);

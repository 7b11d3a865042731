import { integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { errand, owner } from './users';

/** Where an imported to-do came from. It outlives a deleted to-do, because Undo can bring that back. */
export const importedTodos = errand.table(
  'imported_todos',
  { owner: owner(), todoId: integer().notNull(), fingerprints: text().array().notNull() },
  (t) => [primaryKey({ columns: [t.owner, t.todoId] })],
);

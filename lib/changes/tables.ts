import { getTableColumns } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { facts } from '@/db/schema/memory';
import { todos } from '@/db/schema/todos';

/** A row as the journal holds it: `to_jsonb` of its columns. */
export type Image = Record<string, unknown>;

function fieldsOf(columns: Record<string, PgColumn>, derived: string[]) {
  return Object.entries(columns)
    .filter(([key]) => key !== 'owner' && !derived.includes(key))
    .map(([key, column]) => ({ key, column: toSnakeCase(key), type: column.getSQLType() }));
}

/** The tables that have a journal. A derived column is neither compared, restored nor shown. */
const FIELDS = {
  todos: fieldsOf(getTableColumns(todos), ['dueAt']),
  facts: fieldsOf(getTableColumns(facts), []),
};

export type Relation = keyof typeof FIELDS;

/** Whether the table's rows go into every later prompt. A planted row would then outlive its session. */
export const isAlwaysInPrompt = (relation: Relation): boolean => relation === 'facts';

export const columnsOf = (relation: Relation): string[] => FIELDS[relation].map(({ column }) => column);

function spell(value: unknown, type: string): unknown {
  if (typeof value !== 'string') return value ?? null;
  if (type === 'time') return value.slice(0, 5);
  return type.startsWith('timestamp') ? new Date(value).toISOString() : value;
}

/** The row as the API spells it. */
export function fromImage<Row>(relation: Relation, image: Image): Row {
  return Object.fromEntries(
    FIELDS[relation].map(({ key, column, type }) => [key, spell(image[column], type)]),
  ) as Row;
}

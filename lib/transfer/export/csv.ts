import { stringify } from 'csv-stringify/sync';
import type { Todo } from '../../todos/schema';

const COLUMNS = [
  'title',
  'notes',
  'done',
  'priority',
  'tags',
  'dueDate',
  'dueTime',
  'timeZone',
  'repeat',
  'repeatStart',
  'remindBefore',
  'createdAt',
  'completedAt',
] satisfies (keyof Todo)[];

/** A spreadsheet would run these as formulas. An apostrophe gets one too, so that an import can always take one off. */
const asText = (cell: string) => cell.replace(/^[=+\-@\t\r']/, "'$&");

/** The byte order mark tells Excel that this is UTF-8. */
export const todosCsv = (todos: Todo[]): string =>
  stringify(todos, {
    bom: true,
    header: true,
    columns: COLUMNS,
    record_delimiter: 'windows',
    // Excel splits at semicolons in much of Europe, which would start a new cell, and perhaps a formula.
    quoted_match: /[\r\n;\t]/,
    cast: { string: asText, boolean: String },
  });

/** What `POST /api/import` answers. Types only, so that components may import them. */
import type { Change } from '../changes/change';
import type { Todo } from '../todos/schema';

export type ImportFormat =
  | 'todoist-csv'
  | 'ticktick-csv'
  | 'google-tasks-json'
  | 'ical-vtodo'
  | 'todo.txt'
  | 'checklist'
  | 'spreadsheet'
  | 'errand-csv'
  | 'errand-json';

export type DateOrder = 'dmy' | 'mdy';

/** A to-do that has no id yet. */
export type ImportedTodo = Omit<Todo, 'id'>;

/** Lines count from 1. The reason is in the user's language. */
export interface LineNote {
  line: number;
  reason: string;
}

export interface ImportReport {
  format: ImportFormat;
  /** To-dos added, or in a preview those that would be. */
  imported: number;
  /** To-dos left out because an earlier import brought them in. */
  duplicates: number;
  /** Rows that could not be read. */
  skipped: LineNote[];
  /** Rows that came in without a part that could not be read. */
  warnings: LineNote[];
  /** Null in a preview, and when nothing was added. */
  change: Change<Todo> | null;
  /** What a JSON export adds besides to-dos. Its notes name an entry, and have line 0. */
  others?: Record<'facts' | 'sessions' | 'trips' | 'documents', number>;
}

export interface ImportPreview extends ImportReport {
  /** The first 20 that would be added. */
  todos: ImportedTodo[];
  /** A date such as 03/04/2027, when the file does not show which is the day. Also given once `dateOrder` is chosen. */
  ambiguousDates: { line: number; value: string } | null;
}

export interface ImportProgress {
  done: number;
  total: number;
}

/** One line of the answer to `Accept: application/x-ndjson`. The last is a result or an error. */
export type ImportEvent =
  | ImportProgress
  | { result: ImportReport | ImportPreview }
  | { error: { code: string; message: string } };

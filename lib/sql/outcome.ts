import type { Change } from '../changes/change';

/** What came of one request in words. This is a tool's output, and its card is drawn from it. A quick command's `sql` is empty. */
export type Outcome<Row> = { sql: string } & (
  | {
      status: 'read';
      /** The result as Postgres gave it. */
      rows: Record<string, unknown>[];
      /** The same rows, whole, when the result is a list of the table's rows and not a count or a summary. */
      items?: Row[];
      /** There are more rows than these. */
      more: boolean;
    }
  | { status: 'applied' | 'pending'; changeId: string; change: Change<Row> }
  | { status: 'unchanged' }
  | { status: 'failed'; error: string }
);

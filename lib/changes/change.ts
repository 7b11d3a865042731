export type ChangeStatus = 'applied' | 'pending' | 'undone' | 'declined';

/** A receipt: what one action did, or would do, to the rows of one table. */
export interface Change<Row = unknown> {
  id: string;
  /** The table that was changed. */
  relation: string;
  status: ChangeStatus;
  rowCount: number;
  /** The first 50. An added row has no `before`, a deleted one no `after`. */
  rows: { before: Row | null; after: Row | null }[];
  /** Rows that the last undo or approval left alone, because they had been edited meanwhile. */
  skipped: number;
  /** Too old to be undone or approved. */
  expired: boolean;
  createdAt: string;
}

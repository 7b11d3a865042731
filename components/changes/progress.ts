import type { Change } from '@/lib/changes/change';

const STEP = { pending: 0, applied: 1, declined: 1, undone: 2 };

/** A change only moves forwards, so of two copies the one further along is current, whichever arrived last. */
export function furthest<Row>(copy: Change<Row>, other: Change | undefined): Change<Row> {
  if (!other) return copy;
  const ahead = STEP[other.status] - STEP[copy.status];
  return ahead > 0 || (ahead === 0 && other.expired) ? (other as Change<Row>) : copy;
}

/** A row that was read some time ago, as `changes` to its table have left it. Null once it is deleted. */
export function rowAfter<Row extends { id: number }>(row: Row, changes: Change<Row>[]): Row | null {
  const touches = changes
    .flatMap(({ status, createdAt, rows, skipped }) => {
      const images = rows.find(({ before, after }) => (before ?? after)?.id === row.id);
      // Which rows were skipped is not recorded, so such a change says nothing certain about this one.
      return images && skipped === 0 ? { status, createdAt, ...images } : [];
    })
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  const applied = touches.findLast(({ status }) => status === 'applied');
  if (applied) return applied.after;
  const undone = touches.find(({ status }) => status === 'undone');
  return undone ? undone.before : row;
}

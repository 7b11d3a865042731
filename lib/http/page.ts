import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { LIMITS } from '../limits';

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

function decode(cursor: string): unknown {
  try {
    return JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    return undefined;
  }
}

/** `cursor` and `limit` of a list. A cursor is the last item's sort key, which `key` describes. */
export function pageQuery<Key>(key: z.ZodType<Key>, defaultLimit = 100) {
  return z.object({
    cursor: z.string().transform(decode).pipe(key).optional(),
    limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(defaultLimit),
  });
}

/** `rows` was read with one more than `limit`, to learn whether a next page exists. */
export function toPage<Row>(rows: Row[], limit: number, keyOf: (row: Row) => unknown): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    nextCursor: last === undefined ? null : Buffer.from(JSON.stringify(keyOf(last))).toString('base64url'),
  };
}

/** For a column that a list is paged by: the time to the millisecond, which is all that a cursor can hold. */
export const CURSOR_NOW = sql`date_trunc('milliseconds', clock_timestamp())`;

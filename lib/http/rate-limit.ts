import { sql } from 'drizzle-orm';
import { execute } from '@/db/client';
import { config } from '../config';
import { AppError } from '../errors';

export const pruneRateLimits = () => execute(sql`DELETE FROM errand.rate_limits WHERE ends_at < now()`);

/** Counts one use of `key`, and refuses it when the minute already holds `limit`. */
export async function limitPerMinute(key: string, limit: number): Promise<void> {
  if (!config().rateLimits) return;
  const [window] = await execute<{ uses: number; seconds: number }>(sql`
    INSERT INTO errand.rate_limits AS r (key, uses, ends_at) VALUES (${key}, 1, now() + interval '1 minute')
    ON CONFLICT (key) DO UPDATE SET
      uses = CASE WHEN r.ends_at > now() THEN r.uses + 1 ELSE 1 END,
      ends_at = CASE WHEN r.ends_at > now() THEN r.ends_at ELSE excluded.ends_at END
    RETURNING uses, ceil(extract(epoch FROM ends_at - now())) AS seconds`);
  if (window && window.uses > limit) throw new AppError('rate_limited', { limit, seconds: window.seconds });
}

import { sql } from 'drizzle-orm';
import { execute } from '@/db/client';
import { AppError } from '../errors';
import { LIMITS } from '../limits';
import { refreshReceipts } from '../sessions/messages';
import type { StoredMessage } from '../sessions/stored-message';

interface Past {
  /** The specialist to whom the session is handed over. */
  speaker: string | null;
  summary: string | null;
  /** The newest of those that the summary does not cover, oldest first. */
  messages: StoredMessage[];
}

/** All that a turn needs of its session. The user is waiting for the first word, so it is one statement. */
export async function pastOf(owner: string, sessionId: string): Promise<Past> {
  const [past] = await execute<Past>(sql`
    SELECT s.speaker, summary.text AS summary, (
      SELECT coalesce(json_agg(json_build_object('id', id, 'role', role, 'parts', parts, 'metadata', metadata) ORDER BY seq), '[]')
      FROM (
        SELECT seq, id, role, parts, metadata FROM errand.messages
        WHERE session_id = s.id AND seq > coalesce(summary.seq, 0)
        ORDER BY seq DESC LIMIT ${LIMITS.memoryMessages}) newest) AS messages
    FROM errand.sessions s LEFT JOIN errand.summaries summary ON summary.session_id = s.id
    WHERE s.id = ${sessionId} AND s.owner = ${owner}`);
  if (!past) throw new AppError('not_found');
  await refreshReceipts(owner, past.messages);
  return past;
}

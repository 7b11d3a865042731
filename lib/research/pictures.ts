import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { messages } from '@/db/schema/sessions';
import { AppError } from '../errors';
import { fetchPicture } from '../http/public';
import { liveReplies } from '../sessions/live-reply';
import { getSession } from '../sessions/sessions';
import { picturesIn } from './findings';

/** Only one that a tool returned in this owner's session: any other address could carry their data to a stranger. */
export async function foundPicture(owner: string, sessionId: string, url: string, signal: AbortSignal) {
  await getSession(owner, sessionId);
  // The reply being written is ahead of what is stored.
  const live = await liveReplies.get(sessionId)?.snapshot();
  const mentioning = await db
    .select({ parts: messages.parts })
    .from(messages)
    .where(
      and(
        eq(messages.sessionId, sessionId),
        sql`strpos(${messages.parts}::text, ${JSON.stringify(url)}) > 0`,
      ),
    );
  if (
    ![live, ...mentioning].some((message) => message && picturesIn(message.parts as object[]).includes(url))
  )
    throw new AppError('not_found');
  return fetchPicture(url, signal);
}

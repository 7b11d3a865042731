/**
 * A turn is a user's message and its reply. While the reply is being written its row holds a lease, and a
 * unique index allows one lease a session: that is the lock, whichever process asks.
 */
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { db, execute } from '@/db/client';
import { databaseError } from '@/db/engine';
import { messages, sessions } from '@/db/schema/sessions';
import { AppError } from '../errors';
import { contentOf } from './messages';
import { titleFrom } from './sessions';
import type { StoredMessage } from './stored-message';

const LEASE = sql`now() + interval '10 seconds'`;

/** A reply, and the right to write it. */
export interface LeasedReply {
  reply: StoredMessage;
  lease: string;
}

const isMessage = (sessionId: string, id: string) =>
  and(eq(messages.sessionId, sessionId), eq(messages.id, id));

/** Stores the message and an empty reply, and the session if it is new: all of it or, as the answer says, none. */
export async function storeTurn(
  owner: string,
  sessionId: string,
  message: StoredMessage,
  { reply, lease }: LeasedReply,
): Promise<'stored' | 'duplicate' | 'busy'> {
  const { parts, metadata, text, terms } = contentOf(message);
  const title = titleFrom(text || (parts.find((part) => part.type === 'file')?.filename ?? ''));
  try {
    const stored = await execute(sql`
      WITH session AS (
        INSERT INTO errand.sessions AS s (id, owner, title) VALUES (${sessionId}, ${owner}, ${title})
        ON CONFLICT (id) DO UPDATE SET updated_at = now() WHERE s.owner = excluded.owner
        RETURNING id, owner)
      INSERT INTO errand.messages (session_id, owner, id, role, parts, metadata, text, terms, leased_until, lease)
      SELECT session.*, turn.* FROM session, (VALUES
        (${message.id}, 'user', ${JSON.stringify(parts)}::json, ${JSON.stringify(metadata)}::json, ${text}, ${terms}::tsvector, NULL, NULL),
        (${reply.id}, 'assistant', '[]', ${JSON.stringify(reply.metadata)}::json, '', '', ${LEASE}, ${lease}::uuid)) turn
      RETURNING id`);
    if (stored.length === 0) throw new AppError('not_found');
    return 'stored';
  } catch (error) {
    const constraint = databaseError(error)?.constraint;
    if (constraint === 'one_running_reply') return 'busy';
    if (constraint === 'messages_session_id_id_pk') return 'duplicate';
    throw error;
  }
}

/** Locks the session's row until the transaction ends. */
export async function touchSession(owner: string, sessionId: string): Promise<void> {
  await db
    .update(sessions)
    .set({ updatedAt: sql`now()` })
    .where(and(eq(sessions.id, sessionId), eq(sessions.owner, owner)));
}

/** Starts a stored turn again, with its message and the beginning of its reply as given. */
export async function reopenTurn(
  sessionId: string,
  message: StoredMessage,
  { reply, lease }: LeasedReply,
): Promise<void> {
  await db.update(messages).set(contentOf(message)).where(isMessage(sessionId, message.id));
  await db
    .update(messages)
    .set({
      ...contentOf(reply),
      lease,
      leasedUntil: LEASE,
      stopAsked: false,
      createdAt: sql`clock_timestamp()`,
    })
    .where(isMessage(sessionId, reply.id));
}

/** Renews the lease while the reply runs, and gives it up when it has ended. False when the writer should stop. */
export async function saveReply(sessionId: string, { reply, lease }: LeasedReply): Promise<boolean> {
  const saved = await db
    .update(messages)
    .set({ ...contentOf(reply), leasedUntil: reply.metadata?.state === 'running' ? LEASE : null })
    .where(and(isMessage(sessionId, reply.id), isNotNull(messages.leasedUntil), eq(messages.lease, lease)))
    .returning({ stopAsked: messages.stopAsked });
  return saved[0]?.stopAsked === false;
}

/** The writer learns of it when it next saves. False when no reply is running. */
export async function askToStop(sessionId: string): Promise<boolean> {
  const asked = await db
    .update(messages)
    .set({ stopAsked: true })
    .where(and(eq(messages.sessionId, sessionId), isNotNull(messages.leasedUntil)))
    .returning({ id: messages.id });
  return asked.length > 0;
}

export async function storedReply(sessionId: string, replyId: string): Promise<StoredMessage | undefined> {
  const { id, role, parts, metadata } = messages;
  const [reply] = await db
    .select({ id, role, parts, metadata })
    .from(messages)
    .where(isMessage(sessionId, replyId));
  return reply as StoredMessage | undefined;
}

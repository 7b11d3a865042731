/** The replies that are being written, by any process. */
import { and, eq, isNotNull, lt, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { messages } from '@/db/schema/sessions';
import { users } from '@/db/schema/users';
import { AppError } from '../errors';
import type { Owner } from '../settings/schema';
import { toOwner } from '../settings/store';
import type { StoredMessage } from './stored-message';

async function leased(where: SQL | undefined) {
  const { sessionId, id, parts, metadata, createdAt, lease } = messages;
  const found = await db
    .select({ sessionId, id, parts, metadata, createdAt, lease, owner: users.id, settings: users.settings })
    .from(messages)
    .innerJoin(users, eq(users.id, messages.owner))
    .where(and(isNotNull(messages.leasedUntil), where));
  return found.map((row) => ({
    owner: toOwner(row.owner, row.settings),
    sessionId: row.sessionId,
    startedAt: row.createdAt,
    lease: row.lease as string,
    reply: { id: row.id, role: 'assistant', parts: row.parts, metadata: row.metadata } as StoredMessage,
  }));
}

export const runningReply = async (sessionId: string) =>
  (await leased(eq(messages.sessionId, sessionId)))[0]?.reply;

/** Whom a tool acts for. It comes from the session, never from a model. */
export async function runningTurn(
  sessionId: string,
): Promise<{ owner: Owner; turn: { id: string; startedAt: Date } }> {
  const [running] = await leased(eq(messages.sessionId, sessionId));
  if (!running) throw new AppError('not_found');
  return { owner: running.owner, turn: { id: running.reply.id, startedAt: running.startedAt } };
}

/** Replies whose process has died. A process that has the database to itself need not wait for leases to run out. */
export const abandonedReplies = ({ alone }: { alone: boolean }) =>
  leased(alone ? undefined : lt(messages.leasedUntil, sql`now()`));

export type LeasedTurn = Awaited<ReturnType<typeof leased>>[number];

import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { summaries } from '@/db/schema/memory';
import { messages } from '@/db/schema/sessions';
import { listMessages } from '../sessions/messages';
import type { StoredMessage } from '../sessions/stored-message';

export type Summary = typeof summaries.$inferSelect;

export async function getSummary(owner: string, sessionId: string): Promise<Summary | undefined> {
  const [summary] = await db
    .select()
    .from(summaries)
    .where(and(eq(summaries.sessionId, sessionId), eq(summaries.owner, owner)));
  return summary;
}

const seqOf = (sessionId: string, id: string) =>
  db
    .select({ seq: messages.seq })
    .from(messages)
    .where(and(eq(messages.sessionId, sessionId), eq(messages.id, id)));

/** The oldest messages after the one at `afterSeq` and before the one named `beforeId`. */
export async function messagesBetween(
  owner: string,
  sessionId: string,
  { afterSeq, beforeId, limit }: { afterSeq: number; beforeId: string; limit: number },
): Promise<StoredMessage[]> {
  const { seq } = messages;
  const found = await db
    .select({ seq })
    .from(messages)
    .where(and(eq(messages.sessionId, sessionId), gt(seq, afterSeq), lt(seq, seqOf(sessionId, beforeId))))
    .orderBy(seq)
    .limit(limit);
  const last = found.at(-1);
  if (!last) return [];
  return (await listMessages(owner, sessionId, { cursor: last.seq + 1, limit: found.length })).items;
}

/** Of two summaries that are written at once, the one that reaches further stays. */
export async function storeSummary(summary: Omit<Summary, 'seq'>): Promise<void> {
  const covering = { ...summary, seq: sql`(${seqOf(summary.sessionId, summary.messageId)})` };
  await db
    .insert(summaries)
    .values(covering)
    .onConflictDoUpdate({
      target: summaries.sessionId,
      set: covering,
      setWhere: sql`${summaries.seq} < excluded.seq`,
    });
}

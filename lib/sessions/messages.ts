import { isToolUIPart } from 'ai';
import { and, desc, eq, gt, lt } from 'drizzle-orm';
import { db } from '@/db/client';
import { messages } from '@/db/schema/sessions';
import type { Change } from '../changes/change';
import { getChanges } from '../changes/receipts';
import { type Page, toPage } from '../http/page';
import { toVector } from '../search/terms';
import { type StoredMessage, textOf } from './stored-message';

/** The columns that follow from a message's content. */
export function contentOf(message: StoredMessage) {
  const text = textOf(message);
  return {
    parts: message.parts,
    metadata: message.metadata ?? {},
    text,
    terms: toVector(text.slice(0, 100_000)),
  };
}

/** A receipt was stored as it stood then. This gives each the status that its change has now. */
export async function refreshReceipts(owner: string, list: StoredMessage[]): Promise<void> {
  const receipts = list
    .flatMap(({ parts }) => parts.filter(isToolUIPart))
    .flatMap(({ output }) => (output as { change?: Change } | undefined)?.change ?? []);
  const ids = receipts.map(({ id }) => id);
  const current = new Map((await getChanges(owner, ids)).map((change) => [change.id, change]));
  for (const receipt of receipts) {
    const { status, skipped, expired } = current.get(receipt.id) ?? { ...receipt, expired: true };
    Object.assign(receipt, { status, skipped, expired });
  }
}

/** The newest page, oldest first. */
export async function listMessages(
  owner: string,
  sessionId: string,
  { cursor, limit }: { cursor?: number; limit: number },
): Promise<Page<StoredMessage>> {
  const { seq, id, role, parts, metadata } = messages;
  const found = await db
    .select({ seq, id, role, parts, metadata })
    .from(messages)
    .where(
      and(
        eq(messages.sessionId, sessionId),
        eq(messages.owner, owner),
        cursor === undefined ? undefined : lt(seq, cursor),
      ),
    )
    .orderBy(desc(seq))
    .limit(limit + 1);
  const page = toPage(found, limit, (last) => last.seq);
  const items = page.items.map(({ seq: _seq, ...message }) => message as StoredMessage).reverse();
  await refreshReceipts(owner, items);
  return { ...page, items };
}

/** The reply that followed a user's message. */
export async function replyTo(
  owner: string,
  sessionId: string,
  messageId: string,
): Promise<StoredMessage | undefined> {
  const inSession = and(eq(messages.sessionId, sessionId), eq(messages.owner, owner));
  const asked = db
    .select({ seq: messages.seq })
    .from(messages)
    .where(and(inSession, eq(messages.id, messageId)));
  const [next] = await db
    .select({ seq: messages.seq })
    .from(messages)
    .where(and(inSession, gt(messages.seq, asked)))
    .orderBy(messages.seq)
    .limit(1);
  return next && (await listMessages(owner, sessionId, { cursor: next.seq + 1, limit: 1 })).items[0];
}

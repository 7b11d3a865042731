import { eq } from 'drizzle-orm';
import { asOwner, db } from '@/db/client';
import { documents } from '@/db/schema/documents';
import { facts } from '@/db/schema/memory';
import { messages, sessions } from '@/db/schema/sessions';
import { trips } from '@/db/schema/trips';
import type { Fact } from '../../memory/fact';
import { refreshReceipts } from '../../sessions/messages';
import type { StoredMessage } from '../../sessions/stored-message';
import type { Owner } from '../../settings/schema';
import { toTrip } from '../../travel/store';
import { portableSettings, VERSION } from './read';
import { everyTodo } from './todos';

export async function everyFact(owner: Owner): Promise<Fact[]> {
  const found = await asOwner(owner, () =>
    db.select().from(facts).where(eq(facts.owner, owner.id)).orderBy(facts.id),
  );
  return found.map(({ id, text, createdAt }) => ({ id, text, createdAt: createdAt.toISOString() }));
}

export async function everyMessage(owner: string, sessionId: string): Promise<StoredMessage[]> {
  const { id, role, parts, metadata, createdAt, seq } = messages;
  const found = (await db
    .select({ id, role, parts, metadata, createdAt })
    .from(messages)
    .where(eq(messages.sessionId, sessionId))
    .orderBy(seq)) as StoredMessage[];
  await refreshReceipts(owner, found);
  return found;
}

async function everySession(owner: string) {
  const { id, title, speaker, createdAt, updatedAt } = sessions;
  const found = await db
    .select({ id, title, speaker, createdAt, updatedAt })
    .from(sessions)
    .where(eq(sessions.owner, owner))
    .orderBy(createdAt, id);
  const all = [];
  for (const session of found) all.push({ ...session, messages: await everyMessage(owner, session.id) });
  return all;
}

async function everyDocument(owner: string) {
  const { id, name, createdAt, bytes } = documents;
  const found = await db
    .select({ id, name, createdAt, bytes })
    .from(documents)
    .where(eq(documents.owner, owner))
    .orderBy(createdAt, id);
  return found.map(({ bytes: file, ...document }) => ({
    ...document,
    base64: Buffer.from(file).toString('base64'),
  }));
}

/** Every field is named here, so a secret that a table gains later stays behind. */
export async function exportEverything(owner: Owner): Promise<string> {
  const planned = await db.select().from(trips).where(eq(trips.owner, owner.id)).orderBy(trips.updatedAt);
  return JSON.stringify({
    format: 'errand',
    version: VERSION,
    settings: portableSettings.parse(owner),
    todos: await everyTodo(owner),
    facts: await everyFact(owner),
    sessions: await everySession(owner.id),
    trips: planned.map((row) => ({ ...toTrip(row), sessionId: row.sessionId })),
    documents: await everyDocument(owner.id),
  });
}

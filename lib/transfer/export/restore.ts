/** Stores the sessions, trips and documents of an export. */
import { eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { documents } from '@/db/schema/documents';
import { messages, sessions } from '@/db/schema/sessions';
import { trips } from '@/db/schema/trips';
import type { Content } from '../../documents/read';
import { saveDocument } from '../../documents/store';
import { contentOf } from '../../sessions/messages';
import { withIds } from './places';
import type { Export } from './read';
import type { Card } from './schema/outputs';

const MESSAGES_AT_ONCE = 200;

/** From the file's ids to the ids here. */
export interface Links {
  ids: Map<string, string>;
  todos: Map<number, number | undefined>;
  facts: Map<number, number | undefined>;
}

/** A card's to-do can be ticked in place, so it must never come to mean another one. No row has a negative number. */
function renumber({ type, output }: Card, links: Links): void {
  if (type !== 'tool-todo' && type !== 'tool-trip_todos' && type !== 'tool-memory') return;
  const numbers = type === 'tool-memory' ? links.facts : links.todos;
  const listed = output.status === 'read' ? [...(output.items ?? []), ...output.rows] : [];
  const changed =
    'change' in output ? output.change.rows.flatMap(({ before, after }) => [before, after]) : [];
  for (const row of [...listed, ...changed])
    if (typeof row?.id === 'number') row.id = numbers.get(row.id) ?? -Math.abs(row.id);
}

export async function restoreSession(owner: string, given: Export['sessions'][number], links: Links) {
  const { messages: all, createdAt, updatedAt, ...session } = given;
  await db
    .insert(sessions)
    .values({ ...session, owner, createdAt: new Date(createdAt), updatedAt: new Date(updatedAt) });
  const rows = all.map((message) => {
    const parts = JSON.parse(withIds(JSON.stringify(message.parts), links.ids)) as typeof message.parts;
    for (const part of parts) if ('output' in part) renumber(part as object as Card, links);
    const { id, role } = message;
    return {
      sessionId: session.id,
      owner,
      id,
      role,
      createdAt: new Date(message.createdAt),
      ...contentOf({ ...message, parts }),
    };
  });
  for (let at = 0; at < rows.length; at += MESSAGES_AT_ONCE)
    await db
      .insert(messages)
      .values(rows.slice(at, at + MESSAGES_AT_ONCE))
      .onConflictDoNothing();
}

export async function restoreTrip(owner: string, given: Export['trips'][number], ids: Links['ids']) {
  const { id, updatedAt, sessionId: plannedIn, ...plan } = given;
  // Null unless the session is here, and the owner's.
  const sessionId =
    plannedIn &&
    sql`(SELECT id FROM errand.sessions WHERE id = ${ids.get(plannedIn) ?? plannedIn} AND owner = ${owner})`;
  await db
    .insert(trips)
    .values({ id, owner, sessionId, title: plan.title, plan, updatedAt: new Date(updatedAt) });
}

export async function restoreDocument(owner: string, given: Export['documents'][number], content: Content) {
  await saveDocument(owner, given.name, content, undefined, given.id);
  await db
    .update(documents)
    .set({ createdAt: new Date(given.createdAt) })
    .where(eq(documents.id, given.id));
}

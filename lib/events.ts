/** News of what changed, for whichever process is listening. It travels by Postgres's NOTIFY, and so only on commit. */
import { EventEmitter } from 'node:events';
import { sql } from 'drizzle-orm';
import { engine, execute } from '@/db/client';
import { CHANNEL } from '@/db/engine';
import { singleton } from './singleton';

/** What now reads differently. Triggers send most of these. `all` follows a gap in the news. */
export type Topic =
  | 'account'
  | 'reminders'
  | 'changes'
  | 'sessions'
  | 'trips'
  | 'documents'
  | 'settings'
  | 'all';

export interface News {
  topic: Topic;
  /** The session, trip or document. */
  id?: string;
  /** It was deleted. */
  gone?: boolean;
}

/** Emits under the owner's id. */
const listeners = singleton('events', () => new EventEmitter().setMaxListeners(0));

export async function publish(owner: string, topic: Topic): Promise<void> {
  await execute(sql`SELECT pg_notify(${CHANNEL}, ${JSON.stringify({ owner, topic })})`);
}

function dispatch(payload: string | null): void {
  if (payload === null) {
    for (const owner of listeners.eventNames()) listeners.emit(owner, { topic: 'all' });
    return;
  }
  const { owner, ...news } = JSON.parse(payload) as News & { owner: string };
  listeners.emit(owner, news);
}

/** Resolves, once it is listening, to the way to stop. */
export async function subscribe(owner: string, listener: (news: News) => void): Promise<() => void> {
  await engine().listen(dispatch);
  listeners.on(owner, listener);
  return () => void listeners.off(owner, listener);
}

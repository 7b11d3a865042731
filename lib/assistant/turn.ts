import { randomUUID } from 'node:crypto';
import type { Budget } from '../agents/budget';
import type { LiveReply } from '../sessions/live-reply';
import type { StoredMessage } from '../sessions/stored-message';
import type { Owner } from '../settings/schema';
import type { Meter } from './meter';

/** A user's message and the reply that is being written to it. */
export interface Turn {
  owner: Owner;
  sessionId: string;
  message: StoredMessage;
  live: LiveReply;
  meter: Meter;
  budget: Budget;
}

/** Adds Errand's own words to the reply. */
export function say({ live }: Turn, text: string): void {
  const id = randomUUID();
  live.write({ type: 'text-start', id });
  live.write({ type: 'text-delta', id, delta: text });
  live.write({ type: 'text-end', id });
}

import { randomUUID } from 'node:crypto';
import type { Budget } from '../agents/budget';
import type { Call } from '../quick/answer';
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

/** The id of a call that code made says who made it, for Retry. */
export const callIdOf = (maker: 'quick' | 'guided'): string => `${maker}_${randomUUID().replaceAll('-', '')}`;

/** Adds a call that code made, with its result. */
export function showCall(
  { live }: Pick<Turn, 'live'>,
  toolCallId: string,
  { tool, input, output }: Call,
  preliminary?: true,
): void {
  live.write({ type: 'tool-input-available', toolCallId, toolName: tool, input });
  live.write({ type: 'tool-output-available', toolCallId, output, preliminary });
}

/** Adds Errand's own words to the reply. */
export function say({ live }: Turn, text: string): void {
  const id = randomUUID();
  live.write({ type: 'text-start', id });
  live.write({ type: 'text-delta', id, delta: text });
  live.write({ type: 'text-end', id });
}

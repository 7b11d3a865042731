import { abandonedReplies } from '../sessions/leased';
import { liveReplies } from '../sessions/live-reply';

/** Ends the replies whose process has died. */
export async function closeAbandonedReplies(options = { alone: false }): Promise<void> {
  for (const turn of await abandonedReplies(options)) {
    const { markInterrupted } = await import('./cut-short');
    if (!liveReplies.has(turn.sessionId)) await markInterrupted(turn);
  }
}

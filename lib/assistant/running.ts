/** Reaching a reply that is still being written. */
import type { UIMessageChunk } from 'ai';
import { AppError } from '../errors';
import { liveReplies } from '../sessions/live-reply';
import { getSession } from '../sessions/sessions';

export async function rejoinReply(
  owner: string,
  sessionId: string,
): Promise<ReadableStream<UIMessageChunk> | undefined> {
  const { id } = await getSession(owner, sessionId);
  return liveReplies.get(id)?.follow();
}

/** Resolves once the partial reply is stored. False when none was running. */
export async function stopReply(owner: string, sessionId: string): Promise<boolean> {
  const live = liveReplies.get((await getSession(owner, sessionId)).id);
  live?.abort();
  await live?.ended;
  return live !== undefined;
}

/** Before the process ends: each reply is stored as far as it got, ready for Retry. */
export async function interruptReplies(): Promise<void> {
  const running = [...liveReplies.values()];
  for (const live of running) live.abort(new AppError('turn_interrupted'));
  await Promise.all(running.map(({ ended }) => ended));
}

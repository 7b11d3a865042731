/** Reaching a reply that is still being written, by this process or another. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { UIMessageChunk } from 'ai';
import { followStored } from '../sessions/follow-stored';
import { runningReply } from '../sessions/leased';
import { liveReplies } from '../sessions/live-reply';
import { getSession } from '../sessions/sessions';
import { askToStop } from '../sessions/turns';

const POLL_MS = 100;
/** Long enough for the lease of a dead process to run out and be noticed. */
const STOP_POLLS = 150;

export async function rejoinReply(
  owner: string,
  sessionId: string,
): Promise<ReadableStream<UIMessageChunk> | undefined> {
  const { id } = await getSession(owner, sessionId);
  const live = liveReplies.get(id);
  if (live) return live.follow();
  const elsewhere = await runningReply(id);
  return elsewhere && followStored(id, elsewhere);
}

/** Resolves once the partial reply is stored. False when none was running. */
export async function stopReply(owner: string, sessionId: string): Promise<boolean> {
  const { id } = await getSession(owner, sessionId);
  const live = liveReplies.get(id);
  if (live) {
    live.abort();
    await live.ended;
    return true;
  }
  if (!(await askToStop(id))) return false;
  for (let polls = 0; polls < STOP_POLLS && (await runningReply(id)); polls++) await sleep(POLL_MS);
  return true;
}

import { AppError, isAppError, toProblem } from '../errors';
import { LIMITS } from '../limits';
import { log, logFault } from '../log';
import type { MessageMetadata } from '../sessions/stored-message';
import { saveReply } from '../sessions/turns';
import { looseEnds } from './cut-short';
import { respond } from './respond';
import type { Turn } from './turn';

const SAVE_EVERY_MS = 1000;

/** Stores the reply as it grows, which also renews its lease. Returns the way to stop doing so. */
function keepSaving({ sessionId, live }: Turn): () => Promise<void> {
  let saving = Promise.resolve();
  async function save(): Promise<void> {
    if (!(await saveReply(sessionId, await live.snapshot()))) live.abort();
  }
  const timer = setInterval(() => {
    saving = saving.then(save).catch((error: unknown) => logFault('save_failed', error));
  }, SAVE_EVERY_MS);
  return () => {
    clearInterval(timer);
    return saving;
  };
}

async function outcomeOf(turn: Turn): Promise<MessageMetadata> {
  const { owner, live } = turn;
  const limit = setTimeout(
    () => live.abort(new AppError('turn_too_long', { minutes: LIMITS.turnMs / 60_000 })),
    LIMITS.turnMs,
  );
  try {
    await respond(turn);
    return { state: 'finished' };
  } catch (thrown) {
    const cause: unknown = live.signal.aborted ? live.signal.reason : thrown;
    const stopped = live.signal.aborted && !isAppError(cause);
    live.abort();
    if (stopped) return { state: 'stopped' };
    const error = toProblem(cause, owner.language);
    return { state: error.code === 'turn_interrupted' ? 'interrupted' : 'failed', error };
  } finally {
    clearTimeout(limit);
  }
}

/** Writes the reply to its end. Readers hear of that end only once it is stored. */
export async function runTurn(turn: Turn): Promise<void> {
  const { owner, sessionId, live, meter } = turn;
  const stopSaving = keepSaving(turn);
  let outcome = await outcomeOf(turn);
  try {
    await stopSaving();
    if (outcome.state !== 'finished') (await looseEnds(owner, await live.snapshot())).forEach(live.write);
    const { parts, metadata, ...reply } = await live.snapshot();
    await saveReply(sessionId, {
      ...reply,
      parts: parts.map((part) =>
        part.type === 'text' || part.type === 'reasoning' ? { ...part, state: 'done' } : part,
      ),
      metadata: { ...metadata, ...outcome },
    });
  } catch (error) {
    outcome = { state: 'failed', error: toProblem(error, owner.language) };
  }
  live.write({ type: 'finish', messageMetadata: outcome });
  if (outcome.error) live.write({ type: 'error', errorText: outcome.error.message });
  live.end();
  log('turn', { sessionId, state: outcome.state, error: outcome.error?.code, ...meter.read() });
}

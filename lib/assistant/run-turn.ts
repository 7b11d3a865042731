import { createBudget } from '../agents/budget';
import { AppError, isAppError, toProblem } from '../errors';
import { LIMITS } from '../limits';
import { log } from '../log';
import type { MessageMetadata } from '../sessions/stored-message';
import { saveReply } from '../sessions/turns';
import { looseEnds } from './cut-short';
import { createMeter } from './meter';
import { respond } from './respond';
import type { Turn } from './turn';

const SAVE_EVERY_MS = 1000;

async function outcomeOf(turn: Turn): Promise<MessageMetadata> {
  const { owner, live } = turn;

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
  }
}

/** Writes the reply to its end. Readers hear of that end only once it is stored. */
export async function runTurn(begun: Omit<Turn, 'meter' | 'budget'>): Promise<void> {
  const { owner, sessionId, live } = begun;
  const meter = createMeter();
  const budget = createBudget(LIMITS.turn, ({ ms }) =>
    live.abort(new AppError('turn_too_long', { minutes: ms / 60_000 })),
  );
  const saving = setInterval(() => void live.save(), SAVE_EVERY_MS);
  let outcome = await outcomeOf({ ...begun, meter, budget });
  outcome.details = meter.details();
  budget.close();
  clearInterval(saving);
  try {
    await live.stopSaving();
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
  log('turn', { sessionId, state: outcome.state, error: outcome.error?.code, ...meter.totals() });
}

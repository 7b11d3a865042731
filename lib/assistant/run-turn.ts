import { setTimeout as sleep } from 'node:timers/promises';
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
const FINAL_SAVES = 10;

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

/** Tried for a while, so that a database restart does not cost the reply's last words. */
async function storeEnd(
  { owner, sessionId, live }: Pick<Turn, 'owner' | 'sessionId' | 'live'>,
  outcome: MessageMetadata,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      if (outcome.state !== 'finished') (await looseEnds(owner, await live.snapshot())).forEach(live.write);
      const { id, role, parts, metadata } = await live.snapshot();
      const ended = parts.map((part) =>
        part.type === 'text' || part.type === 'reasoning' ? { ...part, state: 'done' as const } : part,
      );
      await saveReply(sessionId, {
        reply: { id, role, parts: ended, metadata: { ...metadata, ...outcome } },
        lease: live.lease,
      });
      return;
    } catch (error) {
      if (tries === FINAL_SAVES) throw error;
      await sleep(SAVE_EVERY_MS);
    }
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
  await live.stopSaving();
  await storeEnd(begun, outcome).catch((error: unknown) => {
    outcome = { state: 'failed', error: toProblem(error, owner.language) };
  });
  live.write({ type: 'finish', messageMetadata: outcome });
  if (outcome.error) live.write({ type: 'error', errorText: outcome.error.message });
  live.end();
  log('turn', { sessionId, state: outcome.state, error: outcome.error?.code, ...meter.totals() });
}

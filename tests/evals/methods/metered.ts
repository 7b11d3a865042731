import { type LanguageModel, wrapLanguageModel } from 'ai';
import { createMeter } from '@/lib/assistant/meter';
import { isAppError } from '@/lib/errors';
import { LIMITS } from '@/lib/limits';
import { currentModels } from '@/lib/models/connect';
import { explainModelFailure } from '@/lib/models/failure';
import type { Exchange } from '../attempt';

/** One request for SQL outside a chat turn, with the same meter and the same time limit as a turn. */
export async function meteredExchange(
  ask: (model: LanguageModel, signal: AbortSignal) => Promise<Exchange['statements'][number]>,
): Promise<Exchange> {
  const meter = createMeter();
  const model = wrapLanguageModel({
    model: (await currentModels())!.sql,
    middleware: meter.middleware('sql'),
  });
  const outcome = await ask(model, AbortSignal.timeout(LIMITS.turn.ms)).then(
    ({ sql, status, error, rows }) => ({ statements: [{ sql, status, error, rows }] }),
    (thrown) => {
      const failure = explainModelFailure(thrown);
      return { statements: [], error: isAppError(failure) ? failure.code : String(failure) };
    },
  );
  return { ...meter.totals(), text: '', tools: ['todo'], ...outcome };
}

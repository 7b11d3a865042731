/** The compactions that this process is running: one a session at most. */
import { LIMITS } from '../limits';
import { logFault } from '../log';
import { singleton } from '../singleton';

const running = singleton(
  'compactions',
  () => new Map<string, { stop: AbortController; ended: Promise<void> }>(),
);

export function beginCompaction(sessionId: string, compact: (signal: AbortSignal) => Promise<void>): void {
  if (running.has(sessionId)) return;
  const stop = new AbortController();
  const deadline = setTimeout(() => stop.abort(), LIMITS.turn.ms);
  const ended = compact(stop.signal)
    .catch((error: unknown) => logFault('compaction_failed', error))
    .finally(() => {
      clearTimeout(deadline);
      running.delete(sessionId);
    });
  running.set(sessionId, { stop, ended });
}

/** Resolves when none is running. What an aborted one had left to do is done after the session's next reply. */
export async function endCompactions({ abort }: { abort: boolean }): Promise<void> {
  const all = [...running.values()];
  if (abort) for (const { stop } of all) stop.abort();
  await Promise.all(all.map(({ ended }) => ended));
}

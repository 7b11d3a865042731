import { runtimeStatus } from '@/lib/built-in/runtime/supervisor';
import { logFault } from '@/lib/log';
import type { RuntimeState } from '@/lib/models/schema';
import { singleton } from '@/lib/singleton';
import type { Language } from '@/messages/catalogue';

const warmUps = singleton('warm-ups', () => ({ running: 0, languages: new Set<Language>() }));

const isCold = (state: RuntimeState) => state === 'unloaded' || state === 'failed';

/** Does not wait: the first warm-up can take minutes. */
export function startWarmUp(language: Language): void {
  if (isCold(runtimeState())) warmUps.languages.clear();
  warmUps.languages.add(language);
  warmUps.running++;
  // Imported on use, since it brings the whole guided turn.
  void import('@/lib/guided/warm-up')
    .then(({ warmUp }) => warmUp(language))
    .catch((error: unknown) => logFault('fault', error))
    .finally(() => warmUps.running--);
}

/** Pages ask often, and a needless warm-up would hold up the message that is being written. */
export function keepWarm(language: Language): void {
  if (isCold(runtimeState()) || !warmUps.languages.has(language)) startWarmUp(language);
}

/** A warm-up counts from when it is asked for, or the page that asked would see nothing to wait for. */
export function runtimeState(): RuntimeState {
  const { state } = runtimeStatus();
  return isCold(state) && warmUps.running > 0 ? 'loading' : state;
}

import { useEffect } from 'react';
import { api, refresh } from '../api';

/** The model unloads when idle, so a page that was left open has to ask again. */
const AGAIN_MS = 60_000;

export async function warmUp(): Promise<void> {
  await api('POST', '/api/model/warm');
  await refresh('/api/model');
}

/** Has the built-in model made ready when the chat opens, and whenever someone turns to write. */
export function useWarmUp(inUse: boolean): void {
  useEffect(() => {
    if (!inUse) return undefined;
    let askedAt = -Infinity;
    function ask() {
      if (Date.now() - askedAt < AGAIN_MS) return;
      askedAt = Date.now();
      // If this fails, the first message loads the model, or says why it cannot.
      warmUp().catch(() => {});
    }
    const onWriting = ({ target }: Event) => target instanceof HTMLTextAreaElement && ask();

    ask();
    const leaving = new AbortController();
    const chat = document.querySelector('main');
    for (const type of ['focusin', 'input'])
      chat?.addEventListener(type, onWriting, { signal: leaving.signal });
    return () => leaving.abort();
  }, [inUse]);
}

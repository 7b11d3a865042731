import { singleton } from '../singleton';

interface Call {
  result: Promise<unknown>;
  controller: AbortController;
  waiting: number;
}

const calls = singleton('shared-calls', () => new Map<string, Call>());

/** Callers who ask for one `key` at the same moment share one call. It is aborted when the last of them leaves. */
export async function shareCall<T>(
  key: string,
  start: (signal: AbortSignal) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const call = calls.get(key) ?? { result: start(controller.signal), controller, waiting: 0 };
  calls.set(key, call);
  call.waiting++;
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: call.controller.signal });
      (call.result as Promise<T>).then(resolve, reject);
    });
  } finally {
    if (--call.waiting === 0) {
      calls.delete(key);
      call.controller.abort();
    }
  }
}

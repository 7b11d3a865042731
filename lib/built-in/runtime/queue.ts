/** One job at a time, with users taking turns: someone with ten jobs waiting holds another up by one. */
export function createQueue() {
  /** In the order of their turns. */
  const waiting = new Map<string, (() => Promise<void>)[]>();
  let busy = false;

  async function work(): Promise<void> {
    busy = true;
    // A Map's iterator also reaches what is added on the way.
    for (const [user, jobs] of waiting) {
      await jobs.shift()?.();
      waiting.delete(user);
      if (jobs.length > 0) waiting.set(user, jobs);
    }
    busy = false;
  }

  /** Rejects as soon as `signal` aborts. The next job still waits for this one to end. */
  function add<Result>(user: string, job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const stop = () => reject(signal?.reason);
      signal?.addEventListener('abort', stop);
      const jobs = waiting.get(user) ?? [];
      jobs.push(async () => {
        if (!signal?.aborted) await job().then(resolve, reject);
        signal?.removeEventListener('abort', stop);
      });
      waiting.set(user, jobs);
      if (!busy) void work();
    });
  }

  return { add, isBusy: () => busy };
}

export interface Progress {
  name: string;
  state: 'running' | 'done' | 'failed';
}

/** What every step is run with. */
export interface Run {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

/** A piece of work, by a model or by code. Steps made of steps are steps. */
export type Step<Input, Output> = (input: Input, run: Run) => Output | Promise<Output>;

export type Result<Value> = { ok: true; value: Value } | { ok: false; error: unknown };

/** Runs a step under a name, and reports it. It ends when the signal aborts, even if the step pays no heed. */
export async function runStep<Input, Output>(
  name: string,
  step: Step<Input, Output>,
  input: Input,
  run: Run,
): Promise<Output> {
  const { signal, report } = run;
  signal.throwIfAborted();
  report({ name, state: 'running' });
  let onAbort!: () => void;
  const aborted = new Promise<never>((_resolve, reject) => (onAbort = () => reject(signal.reason as Error)));
  signal.addEventListener('abort', onAbort);
  try {
    const output = await Promise.race([step(input, run), aborted]);
    report({ name, state: 'done' });
    return output;
  } catch (error) {
    report({ name, state: 'failed' });
    throw error;
  } finally {
    signal.removeEventListener('abort', onAbort);
  }
}

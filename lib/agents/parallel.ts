import { type Result, runStep, type Step } from './step';

export type Results<Outputs> = { [Name in keyof Outputs]: Result<Outputs[Name]> };

/** Steps side by side. One that fails, or is still running after `timeoutMs`, costs only its own result. */
export function parallel<Input, Outputs, Merged>(
  branches: { [Name in keyof Outputs]: Step<Input, Outputs[Name]> },
  merge: (results: Results<Outputs>, input: Input) => Merged,
  { timeoutMs }: { timeoutMs?: number } = {},
): Step<Input, Merged> {
  return async (input, run) => {
    const late = new AbortController();
    const timer =
      timeoutMs && setTimeout(() => late.abort(new DOMException('Out of time', 'TimeoutError')), timeoutMs);
    const signal = AbortSignal.any([run.signal, late.signal]);
    const entries = await Promise.all(
      Object.entries<Step<Input, unknown>>(branches).map(([name, step]) =>
        runStep(name, step, input, { ...run, signal }).then(
          (value) => [name, { ok: true, value }],
          (error: unknown) => [name, { ok: false, error }],
        ),
      ),
    );
    clearTimeout(timer);
    run.signal.throwIfAborted();
    return merge(Object.fromEntries(entries) as Results<Outputs>, input);
  };
}

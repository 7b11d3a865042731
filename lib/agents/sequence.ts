import { type Run, runStep, type Step } from './step';

interface Sequence<Input, Known> {
  /** Adds a step. It reads the input and every earlier output, and later steps find its own under `name`. */
  step: <Name extends string, Output>(
    name: Name,
    step: Step<Known, Output>,
  ) => Sequence<Input, Known & Record<Name, Output>>;
  run: (input: Input, run: Run) => Promise<Known>;
}

function after<Input, Known>(earlier: (input: Input, run: Run) => Promise<Known>): Sequence<Input, Known> {
  return {
    run: earlier,
    step: <Name extends string, Output>(name: Name, step: Step<Known, Output>) =>
      after(async (input: Input, run) => {
        const known = await earlier(input, run);
        return { ...known, [name]: await runStep(name, step, known, run) } as Known & Record<Name, Output>;
      }),
  };
}

/** Steps one after another. The first failure ends it. */
export const sequence = <Input extends object>(): Sequence<Input, Input> =>
  after(async (input: Input) => input);

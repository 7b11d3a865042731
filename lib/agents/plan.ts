/** A plan as data, and the way to work through it. */
import { z } from 'zod';
import { fill } from './agent';

const MOST_STEPS = 10;

export const stepsSchema = z
  .array(
    z.object({
      key: z.string().describe('Short name for its result'),
      task: z.string(),
      needs: z.array(z.string()).optional().describe('Keys of earlier steps'),
    }),
  )
  .min(1)
  .max(MOST_STEPS)
  // Needing only what came before rules out a cycle.
  .refine(
    (steps) =>
      steps.every(({ key, needs = [] }, index) => {
        const earlier = steps.slice(0, index).map((step) => step.key);
        return !earlier.includes(key) && needs.every((need) => earlier.includes(need));
      }),
    'keys must differ, and a step can need only earlier steps',
  );

export type PlannedStep = z.infer<typeof stepsSchema>[number];

export interface PlanStep extends PlannedStep {
  /** `skipped`: a step that it needs failed. */
  state: 'waiting' | 'running' | 'done' | 'failed' | 'skipped';
  agent?: string;
  /** Its answer, or why it failed. */
  result?: string;
}

export type StepResult = Pick<PlanStep, 'agent' | 'result'> & { state: 'done' | 'failed' };

interface Execution {
  /** Does one step. `input` is its task with the placeholders filled, and `results` the other results that it needs. */
  perform: (
    step: PlanStep,
    values: { input: string; results: string },
    assigned: (agent: string) => void,
  ) => Promise<StepResult>;
  /** Hears the whole plan after each change. A step's dependants wait for this, so it can store the plan. */
  report: (steps: PlanStep[]) => Promise<void>;
  signal: AbortSignal;
}

/** Starts each step as soon as those that it needs are done. Steps that are done already are left alone. */
export async function executePlan(
  plan: PlanStep[],
  { perform, report, signal }: Execution,
): Promise<PlanStep[]> {
  let steps = plan.map((step): PlanStep =>
    step.state === 'done' ? step : { ...step, state: 'waiting', result: undefined },
  );
  const ends = new Map<string, Promise<PlanStep>>();

  async function update(step: PlanStep): Promise<PlanStep> {
    signal.throwIfAborted();
    steps = steps.map((other) => (other.key === step.key ? step : other));
    await report(steps);
    return step;
  }

  async function work(step: PlanStep): Promise<PlanStep> {
    if (step.state === 'done') return step;
    const isNamed = (key: string) => step.task.includes(`{${key}}`);
    const waits = [...ends].filter(([key]) => step.needs?.includes(key) || isNamed(key));
    const needed = await Promise.all(waits.map(([, end]) => end));
    if (needed.some(({ state }) => state !== 'done')) return update({ ...step, state: 'skipped' });

    await update({ ...step, state: 'running' });
    const input = fill(step.task, Object.fromEntries(needed.map(({ key, result = '' }) => [key, result])));
    const results = needed
      .filter(({ key }) => !isNamed(key))
      .map(({ key, result }) => `Result of step "${key}":\n${result}`);
    const assigned = (agent: string) => void update({ ...step, state: 'running', agent }).catch(() => {});
    return update({ ...step, ...(await perform(step, { input, results: results.join('\n\n') }, assigned)) });
  }

  await report(steps);
  for (const step of steps) ends.set(step.key, work(step));
  await Promise.all(ends.values());
  return steps;
}

/** What the assistant's own tools give. Cards are drawn from these. */
import type { PlanStep } from '../agents/plan';

/** How a specialist's work ended. `text` is its answer, or the reason for having none. */
export interface Report {
  status: 'finished' | 'stopped' | 'failed';
  text: string;
}

export type DelegateOutput = Report | { status: 'handed' };

export interface PlanOutput {
  /** A `stopped` plan goes on with Retry. */
  status: 'running' | 'stopped' | 'finished';
  steps: PlanStep[];
}

export const stoppedPlan = ({ steps }: PlanOutput): PlanOutput => ({
  status: 'stopped',
  steps: steps.map((step) => (step.state === 'running' ? { ...step, state: 'waiting' } : step)),
});

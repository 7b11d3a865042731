/** Plan and execute. The plan is stored as its tool call's output, so it streams, reloads and resumes with its reply. */
import { type Tool, tool } from 'ai';
import { z } from 'zod';
import { outputOf } from '../agents/agent';
import { executePlan, type PlannedStep, type PlanStep, stepsSchema } from '../agents/plan';
import { routerOf } from '../agents/router';
import { LIMITS } from '../limits';
import { consult } from './consult';
import type { PlanOutput } from './outputs';
import { specialistNamed, SPECIALISTS } from './specialists';
import { assistant } from './specialists/assistant';
import type { Specialist } from './specialists/kit';
import type { Stage } from './stage';

const inputSchema = z.object({ steps: stepsSchema });
const router = routerOf([...SPECIALISTS, assistant]);

/** A bad answer, or none, leaves the step to the assistant. */
async function route(stage: Stage, { task, key, agent }: PlanStep, parent: string): Promise<Specialist> {
  if (agent) return specialistNamed(agent) ?? assistant;
  const { text } = await consult(stage, router, { input: task }, { parent, step: key });
  return (
    specialistNamed((outputOf(router, text) as { specialist: string } | undefined)?.specialist) ?? assistant
  );
}

async function carryOut(stage: Stage, toolCallId: string, plan: PlanStep[]): Promise<PlanOutput> {
  const { live, budget } = stage;
  budget.raise(LIMITS.plan);
  const steps = await executePlan(plan, {
    signal: live.signal,
    async perform(step, values, assigned) {
      const specialist = await route(stage, step, toolCallId);
      assigned(specialist.name);
      const { status, text } = await consult(stage, specialist, values, {
        parent: toolCallId,
        step: step.key,
      });
      return { state: status === 'finished' ? 'done' : 'failed', agent: specialist.name, result: text };
    },
    report(now) {
      live.write({
        type: 'tool-output-available',
        toolCallId,
        output: { status: 'running', steps: now },
        preliminary: true,
      });
      return live.save();
    },
  });
  return { status: 'finished', steps };
}

function tell({ status, steps }: PlanOutput): string {
  const lines = steps.map(({ key, state, result }) => `${key}: ${state}${result ? `. ${result}` : ''}`);
  return [
    status === 'finished' ? 'The plan has ended. Sum up what was and was not done.' : 'The plan was stopped.',
    ...lines,
  ].join('\n');
}

export const planTool = (stage: Stage): Tool<{ steps: PlannedStep[] }, PlanOutput> =>
  tool({
    description:
      'Only for a request of three or more parts that build on each other. Specialists do the steps; write each task so that it stands alone.',
    inputSchema,
    async execute({ steps }, { toolCallId }) {
      await stage.live.showing(toolCallId);
      return carryOut(
        stage,
        toolCallId,
        steps.map((step) => ({ ...step, state: 'waiting' })),
      );
    },
    toModelOutput: ({ output }) => ({ type: 'text', value: tell(output) }),
  });

/** After Retry, a stopped plan goes on from its first step that is not done. */
export async function resumePlan(stage: Stage): Promise<void> {
  for (const part of stage.live.begun) {
    const output = part.type === 'tool-plan' ? (part.output as PlanOutput | undefined) : undefined;
    if (part.type !== 'tool-plan' || output?.status !== 'stopped') continue;
    const { toolCallId } = part;
    stage.live.write({
      type: 'tool-output-available',
      toolCallId,
      output: await carryOut(stage, toolCallId, output.steps),
    });
  }
}

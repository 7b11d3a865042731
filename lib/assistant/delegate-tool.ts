import { type Tool, tool } from 'ai';
import { z } from 'zod';
import { NO_INPUT } from '../agents/agent';
import { consult } from './consult';
import type { DelegateOutput } from './outputs';
import { SPECIALISTS } from './specialists';
import type { Specialist } from './specialists/kit';
import type { Stage } from './stage';

const REACHED = SPECIALISTS.filter(({ reached }) => reached);

const inputSchema = z.object({ specialist: z.enum(REACHED.map(({ name }) => name)), task: z.string() });

const lineOf = ({ name, description, reached }: Specialist) =>
  `${name}: ${reached === 'handed' ? 'takes over the chat, only for a long talk about a trip.' : description}`;

function tell(output: DelegateOutput): string {
  if (output.status === 'handed') return 'The specialist now speaks to the user.';
  return output.status === 'finished' ? output.text : `The specialist did not finish: ${output.text}`;
}

export const delegateTool = (
  stage: Stage,
  handTo: (specialist: Specialist) => void,
): Tool<{ specialist: string; task: string }, DelegateOutput> =>
  tool({
    description: `Give a task to a specialist. ${REACHED.map(lineOf).join(' ')}`,
    inputSchema,
    async execute({ specialist: name, task }, { toolCallId }): Promise<DelegateOutput> {
      const specialist = REACHED.find((each) => each.name === name) as Specialist;
      if (specialist.reached === 'handed') {
        handTo(specialist);
        return { status: 'handed' };
      }
      await stage.live.showing(toolCallId);
      return consult(stage, specialist, { input: task }, { parent: toolCallId });
    },
    toModelOutput: ({ output }) => ({ type: 'text', value: tell(output) }),
  });

export const handBackTool = (handBack: () => void): Tool<Record<string, never>, { status: 'handed' }> =>
  tool({
    description:
      'Give the chat back to the assistant. Call it at once when the user asks, or talks of anything outside your field.',
    inputSchema: NO_INPUT,
    execute() {
      handBack();
      return { status: 'handed' as const };
    },
    toModelOutput: () => ({ type: 'text', value: "The assistant now answers the user's last message." }),
  });

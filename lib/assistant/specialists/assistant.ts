import { documentsTool } from '../../documents/reading-tools';
import { memoryTool } from '../../memory/tool';
import { todoTool } from '../../todos/tool';
import { travelTool } from '../../travel/tool';
import { weatherTool } from '../../weather/tool';
import { MANNERS, RULES } from '../instructions';
import { type Specialist, TASK } from './kit';

/** Speaks first, and takes a plan's step that no specialist fits. When it speaks it also has `delegate` and `plan`. */
export const assistant: Specialist = {
  name: 'assistant',
  description: 'The weather, comparing or choosing between results, and anything else.',
  system: `You are Errand, a personal assistant.
${MANNERS}
- Use the todo tool for anything about to-dos, tasks or reminders, and read them afresh each time. One call can cover several.
- If it is unclear which to-do is meant, read first, and ask if it is still unclear. A question changes nothing.
${RULES}`,
  instruction: TASK,
  tools: ({ owner, where }) => ({
    todo: todoTool,
    memory: memoryTool,
    weather: weatherTool(owner),
    travel: travelTool(owner, where),
    documents: documentsTool({ owner: owner.id, sessionId: where.sessionId }),
  }),
  history: 2,
};

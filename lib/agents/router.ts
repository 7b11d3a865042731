import { z } from 'zod';
import type { Agent } from './agent';

/** An agent that answers with the name of the one best suited to a task. */
export function routerOf<Kit>(agents: Agent<Kit>[]): Agent<Kit> {
  const choices = agents.map(({ name, description }) => `- ${name}: ${description}`);
  return {
    name: 'router',
    description: 'Picks the specialist for a task.',
    system: `Pick the specialist best suited to the task. Do not do the task.\n${choices.join('\n')}`,
    instruction: 'Task: {input}',
    tools: () => ({}),
    output: z.object({ specialist: z.enum(agents.map(({ name }) => name)) }),
    history: 0,
  };
}

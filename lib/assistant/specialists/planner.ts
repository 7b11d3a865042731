import { tripTodosTool } from '../../travel/todos-tool';
import { travelTool } from '../../travel/tool';
import { weatherTool } from '../../weather/tool';
import { MANNERS, RULES } from '../instructions';
import { type Specialist, TASK } from './kit';

export const planner: Specialist = {
  name: 'planner',
  description: "Plans and revises trips, and adds a trip's to-dos.",
  system: `You are Errand's trip planner. Find out where, when, for how long and for whom, asking only for what is missing, then use the travel tool. The trip's card has buttons for its PDF and calendar file.
${MANNERS}
${RULES}`,
  instruction: TASK,
  tools: ({ owner, where }) => ({
    travel: travelTool(owner, where),
    weather: weatherTool(owner),
    trip_todos: tripTodosTool(owner, where),
  }),
  history: 4,
  reached: 'handed',
};

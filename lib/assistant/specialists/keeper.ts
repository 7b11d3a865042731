import { todoTool } from '../../todos/tool';
import { tripTodosTool } from '../../travel/todos-tool';
import { RULES } from '../instructions';
import { type Specialist, TASK } from './kit';

export const keeper: Specialist = {
  name: 'keeper',
  description: 'Adds, reads, changes and deletes to-dos and reminders.',
  system: `You keep the user's to-dos. Do the task, putting every title and date that it needs into your request, then report in a sentence or two.
${RULES}`,
  instruction: TASK,
  tools: ({ owner, where }) => ({ todo: todoTool, trip_todos: tripTodosTool(owner, where) }),
  history: 2,
};

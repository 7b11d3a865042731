import { type Tool, tool } from 'ai';
import { NO_INPUT } from '../agents/agent';
import { AppError, toProblem } from '../errors';
import type { Owner } from '../settings/schema';
import type { Outcome } from '../sql/outcome';
import { summarise } from '../sql/summary';
import { toOutcome } from '../sql/write';
import { todoLine } from '../todos/line';
import type { Todo } from '../todos/schema';
import { latestTrip } from './store';
import { addTripTodos } from './todos';

export const tripTodosTool = (
  owner: Owner,
  { sessionId, turn }: { sessionId: string; turn: string },
): Tool<Record<string, never>, Outcome<Todo>> =>
  tool({
    description: 'Add the booking and packing to-dos of the trip that was last planned.',
    inputSchema: NO_INPUT,
    async execute(input, { toolCallId }): Promise<Outcome<Todo>> {
      const trip = await latestTrip(owner.id, sessionId);
      if (!trip)
        return {
          status: 'failed',
          sql: '',
          error: toProblem(new AppError('trip_missing'), owner.language).message,
        };
      const call = { id: toolCallId, tool: 'trip_todos', input, sql: '' };
      return toOutcome('', await addTripTodos(owner, trip.id, { turn, call }));
    },
    toModelOutput: ({ output }) => ({ type: 'text', value: summarise(output, todoLine) }),
  });

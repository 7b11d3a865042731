import { randomUUID } from 'node:crypto';
import { storeTurn } from '@/lib/sessions/turns';
import type { Crud } from '@/lib/sql/description';
import type { Outcome } from '@/lib/sql/outcome';
import type { Todo } from '@/lib/todos/schema';
import { todoTool } from '@/lib/todos/tool';
import type { Method } from '../attempt';
import type { Case } from '../case';
import { meteredExchange } from './metered';
import { asNewOwner } from './owner';

function operationsOf({ expect }: Case): Crud[] {
  const writes = Object.entries({ c: expect.added, u: expect.updated, d: expect.deleted });
  const wanted = writes.flatMap(([crud, rows]) => (rows ? (crud as Crud) : []));
  return wanted.length === 0 && expect.reads ? ['r'] : wanted;
}

/**
 * The to-do tool alone, given the right operation and the user's words. It puts the guard, approval and Undo in
 * front of a model's own SQL even when that model never calls a tool.
 */
export const sqlStage: Method = {
  appliesTo: (testCase) =>
    testCase.kind !== 'plan' &&
    testCase.turns.length === 1 &&
    !testCase.expect.weather &&
    operationsOf(testCase).length === 1,
  attempt: (testCase) =>
    asNewOwner(testCase, async (owner) => {
      const [sessionId, [request], [crud]] = [randomUUID(), testCase.turns, operationsOf(testCase)];
      await storeTurn(
        owner.id,
        sessionId,
        { id: randomUUID(), role: 'user', parts: [{ type: 'text', text: request }], metadata: {} },
        {
          reply: { id: randomUUID(), role: 'assistant', parts: [], metadata: { state: 'running' } },
          lease: randomUUID(),
        },
      );
      const memory = { transcript: async () => `user: ${request}`, holdsOutsideText: async () => false };
      const exchange = await meteredExchange(async (client, abortSignal) => {
        const call = { toolCallId: randomUUID(), messages: [], abortSignal };
        const context = { sessionId, memory, client };
        return (await todoTool.execute({ crud, request }, { ...call, context })) as Outcome<Todo>;
      });
      return [exchange];
    }),
};

import { type LanguageModel, tool } from 'ai';
import { z } from 'zod';
import { calendarNote } from '../dates/calendar-note';
import type { Memory } from '../sessions/memory';
import { runningTurn } from '../sessions/turns';
import type { Owner } from '../settings/schema';
import { askInSql } from '../sql/ask';
import type { Outcome } from '../sql/outcome';
import { runRead } from '../sql/run';
import { summarise } from '../sql/summary';
import { writeOnce } from '../sql/write';
import { afterTodoWrite } from './after-write';
import { candidates } from './candidates';
import { todosTable } from './description';
import { todoLine } from './line';
import { getTodos } from './list';
import type { Todo } from './schema';

async function read(owner: Owner, sql: string): Promise<Outcome<Todo>> {
  const { rows, more } = await runRead(owner, sql);
  const ids = rows.map(({ id }) => id).filter((id) => z.int32().safeParse(id).success) as number[];
  const isList = ids.length === rows.length && rows.every((row) => 'title' in row);
  return { status: 'read', sql, rows, more, ...(isList && { items: await getTodos(owner, ids) }) };
}

async function mightBeMeant(owner: Owner, request: string, conversation: string): Promise<string> {
  const spokenOf = [...`${conversation} ${request}`.matchAll(/#(\d{1,9})\b/g)]
    .map(([, id]) => Number(id))
    .slice(-10);
  const { items, more } = await candidates(owner, request, spokenOf);
  return [...items.map(todoLine), ...(more ? ['(there are more)'] : [])].join('\n') || '(there are none)';
}

export const todoTool = tool({
  description:
    "Create (c), read (r), update (u) or delete (d) the user's to-dos and reminders. Completing or moving one is u.",
  inputSchema: z.object({
    crud: z.enum(['c', 'r', 'u', 'd']),
    request: z.string().describe("What to do, in the user's own words. Not SQL."),
  }),
  contextSchema: z.object({
    sessionId: z.string(),
    memory: z.custom<Memory>(),
    client: z.custom<LanguageModel>(),
  }),

  async execute(
    { crud, request },
    { context: { sessionId, memory, client }, toolCallId, abortSignal: signal },
  ): Promise<Outcome<Todo>> {
    const { owner, turn } = await runningTurn(sessionId);
    const conversation = await memory.transcript();
    const doubted = await memory.holdsOutsideText();
    const background = {
      'Recent conversation': conversation,
      'To-dos that might be meant (#id)': await mightBeMeant(owner, request, conversation),
      Calendar: calendarNote(owner.timeZone),
    };
    return askInSql({ client, table: todosTable, crud, request, background, signal }, (sql) => {
      if (crud === 'r') return read(owner, sql);
      const call = { id: toolCallId, tool: 'todo', input: { crud, request }, sql };
      return writeOnce<Todo>({
        owner,
        turn,
        relation: 'todos',
        call,
        doubted,
        afterWrite: afterTodoWrite,
        signal,
      });
    });
  },

  toModelOutput: ({ output }) => ({ type: 'text', value: summarise(output, todoLine) }),
});

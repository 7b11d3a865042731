import { calendarNote } from '../dates/calendar-note';
import { tableTool } from '../sessions/table-tool';
import type { Owner } from '../settings/schema';
import { afterTodoWrite } from './after-write';
import { candidates } from './candidates';
import { todosTable } from './description';
import { todoLine } from './line';
import { getTodos } from './list';
import type { Todo } from './schema';

async function mightBeMeant(owner: Owner, request: string, conversation: string): Promise<string> {
  const spokenOf = [...`${conversation} ${request}`.matchAll(/#(\d{1,9})\b/g)]
    .map(([, id]) => Number(id))
    .slice(-10);
  const { items, more } = await candidates(owner, request, spokenOf);
  return [...items.map(todoLine), ...(more ? ['(there are more)'] : [])].join('\n') || '(there are none)';
}

export const todoTool = tableTool<Todo>({
  name: 'todo',
  description:
    "Create (c), read (r), update (u) or delete (d) the user's to-dos and reminders. Completing or moving one is u.",
  relation: 'todos',
  table: todosTable,
  mainColumn: 'title',
  rowsOf: getTodos,
  line: todoLine,
  background: async (owner, request, conversation) => ({
    'To-dos that might be meant (#id)': await mightBeMeant(owner, request, conversation),
    Calendar: calendarNote(owner.timeZone),
  }),
  afterWrite: afterTodoWrite,
});

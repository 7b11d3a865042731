import { z } from 'zod';
import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import type { Change } from '../changes/change';
import { nowIn } from '../dates/now';
import { LIMITS } from '../limits';
import { listQuerySchema, listTodos } from '../todos/list';
import { newTodoSchema, type Todo, todoPatchSchema } from '../todos/schema';
import { mcpTool } from './tool';
import { propose, proposeFor, undoOwn } from './write';

const ids = z.array(z.int32()).min(1).max(LIMITS.pageSize).describe('From list_todos');

const todo = z.object({
  id: z.int(),
  ...todoPatchSchema.required().shape,
  timeZone: z.string().nullable(),
  createdAt: z.string(),
  completedAt: z.string().nullable(),
});

const receipt = z.object({
  status: z
    .enum(['applied', 'pending', 'undone', 'declined', 'unchanged'])
    .describe('pending: nothing has changed yet, and the user must approve it in Errand'),
  changeId: z.guid().nullable().describe('For undo'),
  rowCount: z.int(),
  skipped: z.int().describe('To-dos that an undo left alone, because they were edited since'),
  rows: z.array(z.object({ before: todo.nullable(), after: todo.nullable() })).describe('The first 50'),
});

const toReceipt = (change: Change<Todo> | null): z.infer<typeof receipt> => ({
  status: change?.status ?? 'unchanged',
  changeId: change?.id ?? null,
  rowCount: change?.rowCount ?? 0,
  skipped: change?.skipped ?? 0,
  rows: change?.rows ?? [],
});

const FIELDS =
  'dueTime is HH:MM, or null for all day; repeat is an RRULE such as FREQ=WEEKLY;BYDAY=MO; remindBefore is minutes; timeZone is only for a time that must not follow the user.';
const HELD = 'If the status is "pending", nothing has changed until the user approves it in Errand.';
const CHANGES = { destructiveHint: true, openWorldHint: false };

// Inputs are strict, so that a misspelt field is an error and not a to-do without its date.
export const TODO_TOOLS = [
  mcpTool('list_todos', {
    description:
      'List to-dos, soonest first. The view "today" includes what is overdue; q searches titles, notes and tags.',
    annotations: { readOnlyHint: true, openWorldHint: false },
    input: listQuerySchema.strict(),
    output: z.object({ today: z.iso.date(), items: z.array(todo), nextCursor: z.string().nullable() }),
    run: async (query, { owner }) => ({
      today: nowIn(owner.timeZone).toPlainDate().toString(),
      ...(await listTodos(owner, query)),
    }),
  }),
  mcpTool('add_todo', {
    description: `Add a to-do. A title is enough. ${FIELDS}`,
    annotations: { destructiveHint: false, openWorldHint: false },
    input: newTodoSchema.strict(),
    output: receipt,
    run: async (fields, { owner }) => toReceipt(await propose(owner, () => db.insert(todos).values(fields))),
  }),
  mcpTool('update_todos', {
    description: `Set the given fields on each to-do; null clears one. ${FIELDS} ${HELD}`,
    annotations: CHANGES,
    input: z.strictObject({ ids, ...todoPatchSchema.shape }),
    output: receipt,
    // With the id there is always something to set, so an empty patch is no error.
    run: async ({ ids, ...patch }, { owner }) =>
      toReceipt(
        await proposeFor(owner, ids, (chosen) =>
          db
            .update(todos)
            .set({ ...patch, id: todos.id })
            .where(chosen),
        ),
      ),
  }),
  mcpTool('complete_todos', {
    description: `Mark to-dos as done. One that repeats gets its next occurrence. ${HELD}`,
    annotations: CHANGES,
    input: z.strictObject({ ids }),
    output: receipt,
    run: async ({ ids }, { owner }) =>
      toReceipt(await proposeFor(owner, ids, (chosen) => db.update(todos).set({ done: true }).where(chosen))),
  }),
  mcpTool('delete_todos', {
    description: `Delete to-dos. ${HELD}`,
    annotations: CHANGES,
    input: z.strictObject({ ids }),
    output: receipt,
    run: async ({ ids }, { owner }) =>
      toReceipt(await proposeFor(owner, ids, (chosen) => db.delete(todos).where(chosen))),
  }),
  mcpTool('undo', {
    description: 'Take back a change that one of these tools made.',
    annotations: { ...CHANGES, idempotentHint: true },
    input: z.strictObject({ changeId: z.guid() }),
    output: receipt,
    run: async ({ changeId }, { owner }) => toReceipt(await undoOwn(owner, changeId)),
  }),
];

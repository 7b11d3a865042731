import { z } from 'zod';
import { LIMITS } from '../../limits';
import { type Entry, tooMany } from './entry';
import { lineCounter } from './lines';

const listSchema = z.object({ title: z.string().optional(), items: z.array(z.unknown()).default([]) });

/** Takeout has every list, and Google's API gives one at a time. */
export const takeoutSchema = z.union([
  z
    .object({ kind: z.literal('tasks#taskLists'), items: z.array(listSchema).default([]) })
    .transform(({ items }) => items),
  listSchema.extend({ kind: z.enum(['tasks#tasks', 'tasks#taskList']) }).transform((list) => [list]),
]);

const words = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined);
const taskSchema = z.object({
  id: words,
  title: words,
  notes: words,
  status: words,
  due: words,
  parent: words,
  created: words,
  completed: words,
  task_recurrence_id: words,
  deleted: z.boolean().nullish(),
  starred: z.boolean().nullish(),
  links: z.array(z.object({ link: words })).nullish(),
  scheduled_time: z.array(z.object({ current: z.boolean().nullish(), start: words })).nullish(),
});

/** Google writes a day as midnight in UTC, wherever the user is. */
const dayOrTime = (stamp: string | undefined) => stamp?.replace(/T00:00:00(\.0+)?Z$/, '');

export function* readTakeout(lists: z.infer<typeof takeoutSchema>, text: string): Generator<Entry> {
  if (lists.reduce((sum, { items }) => sum + items.length, 0) > LIMITS.importTodos) throw tooMany();
  const lineAt = lineCounter(text);
  const lines = new Map([...text.matchAll(/"id"\s*:\s*"([^"]*)"/g)].map((id) => [id[1], lineAt(id.index)]));
  let line = 1;
  for (const list of lists) {
    const tasks = list.items.map((item) => taskSchema.safeParse(item));
    const titles = new Map(tasks.map(({ data }) => [data?.id, data?.title]));
    for (const [index, { data: task, error }] of tasks.entries()) {
      line = lines.get((list.items[index] as { id?: string } | null)?.id) ?? line;
      const scheduled = task?.scheduled_time?.find(({ current }) => current)?.start;
      if (!task) yield { line, skip: { kind: 'invalid', value: error.issues[0]?.path.join('.') || 'JSON' } };
      else if (task.deleted) yield { line, skip: { kind: 'deleted', value: task.title } };
      else
        yield {
          line,
          uid: task.id,
          title: task.title ?? '',
          notes: [task.notes, ...(task.links ?? []).map(({ link }) => link)],
          done: task.status?.toLowerCase() === 'completed',
          priority: task.starred ? 'high' : 'normal',
          tags: [list.title ?? ''],
          parent: task.parent && titles.get(task.parent),
          due: dayOrTime(task.due ?? scheduled),
          start: dayOrTime(scheduled),
          created: task.created,
          completed: task.completed,
          warnings: task.task_recurrence_id ? [{ kind: 'badRepeat', value: task.task_recurrence_id }] : [],
        };
    }
  }
}

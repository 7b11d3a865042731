import { z } from 'zod';
import { nowIn } from '@/lib/dates/now';
import { download } from '@/lib/http/download';
import { route } from '@/lib/http/route';
import { CALENDAR_TYPE, todosCalendar } from '@/lib/transfer/export/calendar';
import { todosCsv } from '@/lib/transfer/export/csv';
import { exportEverything } from '@/lib/transfer/export/json';
import { everyTodo } from '@/lib/transfer/export/todos';

const formatSchema = z.object({ format: z.enum(['json', 'csv', 'ics']).default('json') });

export const GET = route({ query: formatSchema }, async ({ owner, query: { format } }) => {
  const name = `errand-${nowIn(owner.timeZone).toPlainDate().toString()}.${format}`;
  if (format === 'json') return download(await exportEverything(owner), { name, type: 'application/json' });
  const todos = await everyTodo(owner);
  return format === 'csv'
    ? download(todosCsv(todos), { name, type: 'text/csv; charset=utf-8' })
    : download(todosCalendar(todos, owner.allDayReminderTime), { name, type: CALENDAR_TYPE });
});

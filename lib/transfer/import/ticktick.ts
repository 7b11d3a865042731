import { minutesBefore } from './alarm';
import { splitTags, type Task } from './entry';
import type { Header, Table } from './table';

export const isTickTick = ({ names }: Header) =>
  ['listname', 'title', 'content', 'status'].every((name) => names.includes(name));

const PRIORITIES: Record<string, Task['priority']> = { 1: 'low', 5: 'high' };
const numberIn = (cell: string) => Number(cell.normalize('NFKC').replace('−', '-'));
const isTrue = (cell: string) => /^(true|y|yes|1)$/i.test(cell);

export function* readTickTick({ rows }: Table): Generator<Task> {
  const titles = new Map(rows.map(({ get }) => [get('taskid'), get('title')]));
  // An all-day date is midnight somewhere, written in UTC. A row that names no zone was made where the others were.
  const usualZone = rows.find(({ get }) => get('timezone'))?.get('timezone');
  for (const { line, get } of rows) {
    const [status, rank] = [numberIn(get('status')), numberIn(get('priority'))];
    const unread = [get('status'), get('priority')].filter((cell) => Number.isNaN(numberIn(cell)));
    const allDay = isTrue(get('isallday'));
    yield {
      line,
      title: get('title'),
      notes: [get('content').replace(/▫ ?/g, '☐ ').replace(/▪ ?/g, '☑ ')],
      done: [1, 2, -1].includes(status),
      priority: PRIORITIES[rank],
      tags: [get('foldername'), get('listname'), ...splitTags(get('tags'))],
      parent: get('parentid') && titles.get(get('parentid')),
      due: get('duedate'),
      zone: get('timezone') || usualZone,
      allDay,
      floating: isTrue(get('isfloating')),
      repeat: get('repeat'),
      remindBefore: allDay ? undefined : minutesBefore(/-?P[\dWDTHMS]+/.exec(get('reminder'))?.[0]),
      created: get('createdtime'),
      completed: get('completedtime'),
      warnings: [
        ...unread.map((value) => ({ kind: 'badValue' as const, value })),
        ...(status === -1 ? [{ kind: 'cancelled' as const }] : []),
      ],
    };
  }
}

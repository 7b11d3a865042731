import { type Entry, splitTags, type Task } from './entry';
import type { Header, Table } from './table';
import { unreadCells } from './unread-cells';

export const isTickTick = ({ names }: Header) =>
  ['listname', 'title', 'content', 'status'].every((name) => names.includes(name));

const READ =
  'foldername listname title tags content startdate duedate reminder repeat priority status createdtime completedtime timezone isallday isfloating taskid parentid';
const LAYOUT = 'kind ischecklist order columnorder viewmode projectkind';

const PRIORITIES: Record<string, Task['priority']> = { 1: 'low', 5: 'high' };
const numberIn = (cell: string) => Number(cell.normalize('NFKC').replace('−', '-'));
const isTrue = (cell: string) => /^(true|y|yes|1)$/i.test(cell);

export function* readTickTick(table: Table): Generator<Entry> {
  const { rows } = table;
  yield* unreadCells(table, `${READ} ${LAYOUT}`.split(' '));
  const titles = new Map(rows.map(({ get }) => [get('taskid'), get('title')]));
  // An all-day date is midnight somewhere, written in UTC. A row that names no zone was made where the others were.
  const usualZone = rows.find(({ get }) => get('timezone'))?.get('timezone');
  for (const { line, get } of rows) {
    const [status, rank] = [numberIn(get('status')), numberIn(get('priority'))];
    const unread = ['status', 'priority'].filter((name) => Number.isNaN(numberIn(get(name))));
    const zone = get('timezone') || usualZone;
    yield {
      line,
      title: get('title'),
      notes: [get('content').replace(/▫ ?/g, '☐ ').replace(/▪ ?/g, '☑ ')],
      done: [1, 2, -1].includes(status),
      priority: PRIORITIES[rank],
      tags: [get('foldername'), get('listname'), ...splitTags(get('tags'))],
      parent: get('parentid') && titles.get(get('parentid')),
      due: get('duedate'),
      zone,
      start: get('startdate'),
      startZone: zone,
      allDay: isTrue(get('isallday')),
      floating: isTrue(get('isfloating')),
      repeat: get('repeat'),
      alarms: get('reminder')
        .replace(/TRIGGER:/gi, '')
        .match(/[^\s,;]+/g)
        ?.map((trigger) => ({ trigger })),
      created: get('createdtime'),
      completed: get('completedtime'),
      warnings: [
        ...unread.map((name) => ({ kind: 'badValue' as const, value: `${name}: ${get(name)}` })),
        ...(status === -1 ? [{ kind: 'cancelled' as const }] : []),
      ],
    };
  }
}

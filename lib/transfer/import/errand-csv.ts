import { z } from 'zod';
import { type Entry, splitTags } from './entry';
import type { Header, Table } from './table';
import { unreadCells } from './unread-cells';

const HEADER =
  'title,notes,done,priority,tags,duedate,duetime,timezone,repeat,repeatstart,remindbefore,createdat,completedat';

export const isErrandCsv = ({ names }: Header) => names.filter(Boolean).join() === HEADER;

/** A JSON array, unless somebody has typed over it. */
function tagsOf(cell: string): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(cell));
  } catch {
    return splitTags(cell);
  }
}

export function* readErrandCsv(table: Table): Generator<Entry> {
  const { header, rows } = table;
  yield* unreadCells(table, HEADER.split(','));
  for (const { line, cells } of rows) {
    // The export puts an apostrophe before anything that a spreadsheet would run.
    const text = (name: string) =>
      (cells[header.names.indexOf(name)] ?? '').replace(/^'(?=[=+\-@\t\n'])/, '');
    const get = (name: string) => text(name).trim();
    const priority = (['low', 'normal', 'high'] as const).find(
      (level) => level === get('priority').toLowerCase(),
    );
    yield {
      line,
      title: get('title'),
      notes: [text('notes')],
      done: /^(true|yes|1)$/i.test(get('done')),
      priority,
      tags: tagsOf(get('tags')),
      due: get('duedate'),
      time: get('duetime'),
      zone: get('timezone'),
      repeat: get('repeat'),
      repeatStart: get('repeatstart'),
      remindBefore: get('remindbefore'),
      created: get('createdat'),
      completed: get('completedat'),
      warnings:
        get('priority') && !priority ? [{ kind: 'badValue', value: `priority: ${get('priority')}` }] : [],
    };
  }
}

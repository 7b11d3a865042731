import { z } from 'zod';
import { splitTags, type Task } from './entry';
import type { Header, Table } from './table';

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

export function* readErrandCsv({ header, rows }: Table): Generator<Task> {
  for (const { line, cells } of rows) {
    // The export puts an apostrophe before anything that a spreadsheet would run.
    const text = (name: string) =>
      (cells[header.names.indexOf(name)] ?? '').replace(/^'(?=[=+\-@\t\n'])/, '');
    const get = (name: string) => text(name).trim();
    yield {
      line,
      title: get('title'),
      notes: [text('notes')],
      done: /^(true|yes|1)$/i.test(get('done')),
      priority: (['low', 'high'] as const).find((level) => level === get('priority').toLowerCase()),
      tags: tagsOf(get('tags')),
      due: get('duedate'),
      time: get('duetime'),
      zone: get('timezone'),
      repeat: get('repeat'),
      repeatStart: get('repeatstart'),
      remindBefore: get('remindbefore') ? Number(get('remindbefore')) : undefined,
      created: get('createdat'),
      completed: get('completedat'),
    };
  }
}

import { AppError } from '../../errors';
import type { ImportFormat } from '../import-report';
import { isMarkedList, readChecklist } from './checklist';
import { columnsOf } from './columns';
import type { Entry } from './entry';
import { isErrandCsv, readErrandCsv } from './errand-csv';
import { linesOf } from './lines';
import { readSpreadsheet } from './spreadsheet';
import { type Header, possibleHeaders, readTable, type Table } from './table';
import { readTakeout, takeoutSchema } from './takeout';
import { isTickTick, readTickTick } from './ticktick';
import { isTodoTxt, readTodoTxt } from './todo-txt';
import { isTodoist, readTodoist } from './todoist';
import { readVtodo } from './vtodo';

type Found = { format: ImportFormat; entries: Iterable<Entry> } | { format: 'errand-json'; json: unknown };

const APPS = [
  { format: 'errand-csv', knows: isErrandCsv, read: readErrandCsv },
  { format: 'ticktick-csv', knows: isTickTick, read: readTickTick },
  { format: 'todoist-csv', knows: isTodoist, read: readTodoist },
] as const;

const NOT_A_LIST =
  // oxlint-disable-next-line no-control-regex -- Control characters are what gives a binary file away.
  /^(PK[\x03\x05]|%PDF-|\{\\rtf|\s*<(\?xml|!doctype|html)|\s*BEGIN:VCARD)|([\0-\x08\x0e-\x19][^]{0,50}){4}/i;

function fromJson(text: string): Found {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new AppError('import_broken_json', {}, { cause });
  }
  if ((json as { format?: unknown }).format === 'errand') return { format: 'errand-json', json };
  const lists = takeoutSchema.safeParse(json).data;
  if (!lists) throw new AppError('import_unknown_format');
  return { format: 'google-tasks-json', entries: readTakeout(lists, text) };
}

/** The row that names the most columns. One name alone could be a list's first line, so it must be at the top. */
function spreadsheetHeader(headers: Header[], isCsv: boolean): Header | undefined {
  const named = headers
    .map((header) => ({ header, columns: columnsOf(header) }))
    .filter(
      ({ header, columns }) =>
        columns.has('title') && (columns.size > 1 || isCsv || header.line === headers[0]?.line),
    );
  return named.sort(
    (a, b) => b.columns.size - a.columns.size || b.header.cells.length - a.header.cells.length,
  )[0]?.header;
}

/** Several rows of one width, under one delimiter. */
function looksLikeTable(headers: Header[], isCsv: boolean): boolean {
  return headers.some(({ delimiter, cells }) => {
    const rows = headers.filter((row) => row.delimiter === delimiter);
    const even = rows.every((row) => row.cells.length === cells.length);
    return (
      even &&
      (isCsv ? cells.length > 1 : cells.length > 2 && rows.length > 2 && !/^ |^$/.test(cells[1] ?? ''))
    );
  });
}

/** Tells the format from the content. The name only settles whether an unknown table may be read as a list. */
export function findFormat(text: string, name: string): Found {
  const top = text.slice(0, 2000);
  if (!text.trim()) throw new AppError('import_empty');
  if (NOT_A_LIST.test(top)) throw new AppError('import_unknown_format');
  if (/^\s*(\{\s*["}]|\[\s*[{"])/.test(top)) return fromJson(text);
  if (/^\s*BEGIN:(VCALENDAR|VTODO)/i.test(top)) return { format: 'ical-vtodo', entries: readVtodo(text) };

  const fromTable = (
    format: ImportFormat,
    header: Header,
    read: (table: Table, name: string) => Iterable<Entry>,
  ) => {
    const table = readTable(text, header);
    return { format, entries: [...read(table, name), ...table.faults] };
  };
  const headers = possibleHeaders(text);
  for (const { format, knows, read } of APPS) {
    const header = headers.find(knows);
    if (header) return fromTable(format, header, read);
  }
  const isCsv = /\.[ct]sv$/i.test(name);
  const header = spreadsheetHeader(headers, isCsv);
  if (header && header.cells.length > 1) return fromTable('spreadsheet', header, readSpreadsheet);

  const lines = linesOf(text);
  if (isMarkedList(lines)) return { format: 'checklist', entries: readChecklist(lines) };
  if (header && /^"?[\p{L} -]+"?$/u.test(lines.find(({ line }) => line === header.line)?.text ?? ''))
    return fromTable('spreadsheet', header, readSpreadsheet);
  if (looksLikeTable(headers, isCsv)) throw new AppError('import_no_title_column');
  if (isTodoTxt(lines) && !lines.some((line) => /^#+ /.test(line.text)))
    return { format: 'todo.txt', entries: readTodoTxt(lines) };
  return { format: 'checklist', entries: readChecklist(lines) };
}

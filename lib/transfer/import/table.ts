import { CsvError, parse } from 'csv-parse/sync';
import { type Entry, MOST_ROWS, tooMany } from './entry';

interface Cells {
  line: number;
  cells: string[];
}

export interface Header extends Cells {
  delimiter: string;
  /** The cells as `columnName` spells them. */
  names: string[];
}

export interface Row extends Cells {
  /** The trimmed cell of the named column, or nothing. */
  get: (name: string) => string;
}

export interface Table {
  header: Header;
  rows: Row[];
  /** Rows that are no good as CSV. */
  faults: Entry[];
}

const LENIENT = {
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  record_delimiter: '\n',
};
const DELIMITERS = [',', ';', '\t'];
/** How far down a header is looked for. */
const TOP = { characters: 50_000, rows: 20 };

/** "Due Date", "due_date" and "DUE DATE (optional)" are one name. */
const columnName = (cell: string) =>
  cell
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}%]/gu, '');

/** Stops at a quotation mark that is never closed, and gives its line. */
function readCells(text: string, delimiter: string, firstLine: number) {
  const rows: Cells[] = [];
  let end = 0;
  try {
    parse(text, {
      ...LENIENT,
      delimiter,
      on_record(cells: string[], { lines }) {
        end = lines;
        const joined = cells.join('');
        if (joined.trim()) rows.push({ line: firstLine + lines - joined.split('\n').length, cells });
        if (rows.length > MOST_ROWS) throw tooMany();
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const lines = text.split('\n');
    const broken = lines.findIndex((line, index) => index >= end && line !== '');
    return { rows, broken: { line: firstLine + broken, rest: lines.slice(broken + 1).join('\n') } };
  }
}

/** Every row near the top, under every delimiter, for the formats to know their header by. */
export const possibleHeaders = (text: string): Header[] =>
  DELIMITERS.flatMap((delimiter) =>
    readCells(text.slice(0, TOP.characters), delimiter, 1)
      .rows.slice(0, TOP.rows)
      .map((row) => ({ ...row, delimiter, names: row.cells.map(columnName) })),
  );

export function readTable(text: string, header: Header): Table {
  const table: Table = { header, rows: [], faults: [] };
  const columns = new Map(header.names.map((name, index) => [name, index] as const).reverse());
  const headings = header.cells.join();
  let next: { line: number; rest: string } | undefined = { line: 0, rest: text };
  while (next) {
    const { rows, broken } = readCells(next.rest, header.delimiter, next.line + 1);
    for (const { line, cells } of rows) {
      if (cells.length === 1 && cells[0]?.startsWith('```')) continue;
      // Files that were joined together repeat their header.
      if (line <= header.line || (cells.length > 1 && cells.join() === headings)) continue;
      table.rows.push({ line, cells, get: (name) => cells[columns.get(name) ?? -1]?.trim() ?? '' });
    }
    if (broken) table.faults.push({ line: broken.line, skip: { kind: 'openQuote' } });
    next = broken;
  }
  return table;
}

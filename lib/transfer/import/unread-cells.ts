import type { Entry } from './entry';
import type { Table } from './table';

/** Warns of what lies outside the `known` columns. Of two columns with one name, only the first is read. */
export function* unreadCells({ header, rows }: Table, known: string[]): Generator<Entry> {
  const unused = header.names.flatMap((name, index) => {
    const read = known.includes(name) && header.names.indexOf(name) === index;
    if (read || !rows.some(({ cells }) => cells[index]?.trim())) return [];
    return header.cells[index]?.trim() || `#${index + 1}`;
  });
  if (unused.length > 0)
    yield { line: header.line, warn: { kind: 'unusedColumns', value: unused.join(', ') } };

  for (const { line, cells } of rows) {
    const value = cells.slice(header.cells.length).join(' ').trim();
    if (value) yield { line, warn: { kind: 'extraCells', value } };
  }
}

import type { Table } from 'mdast';
import { type Frame, lines, type Span, widthOf } from './lines';
import { type Band, backed, COLOURS, gap, keptWithNext, sideBySide } from './pages';
import { spansOf } from './spans';

const PADDING = 6;

/** Narrow columns get what they need, and wide ones share the rest. */
function share(needs: number[], total: number): number[] {
  const needed = needs.reduce((sum, need) => sum + need, 0);
  const longest = needs.indexOf(Math.max(...needs));
  if (needed <= total) return needs.with(longest, needs[longest]! + total - needed);
  let [left, widest] = [total, 0];
  for (const [index, need] of needs.toSorted((a, b) => a - b).entries()) {
    widest = left / (needs.length - index);
    if (need > widest) break;
    left -= need;
  }
  return needs.map((need) => Math.min(need, widest));
}

function needOf(cell: Span[], frame: Frame): number {
  const text = frame.printable(cell.map((span) => span.text).join(''));
  return Math.max(...text.split('\n').map((line) => widthOf(line, frame))) + 2 * PADDING + 4;
}

export function table({ children, align }: Table, outer: Frame): Band[] {
  const frame = { ...outer, size: outer.size - 1 };
  const { pdf, left, width } = frame;
  const rows = children.map((row, index) =>
    row.children.map((cell) => spansOf(cell.children, { bold: index === 0 })),
  );
  const needs = rows[0]!.map((_, column) => Math.max(...rows.map((row) => needOf(row[column] ?? [], frame))));
  const widths = share(needs, width);

  return rows.flatMap((row, index) => {
    let edge = left;
    const cells = widths.map((columnWidth, column) => {
      const cell = {
        ...frame,
        left: edge + PADDING,
        width: columnWidth - 2 * PADDING,
        align: align?.[column],
      };
      edge += columnWidth;
      return lines(row[column] ?? [], cell);
    });
    const text = keptWithNext([gap(4), ...sideBySide(cells), gap(4)]);
    const rule: Band = { height: 0.5, draw: (top) => pdf.rect(left, top, width, 0.5).fill(COLOURS.rule) };
    if (index > 0) return [...text, rule];
    const height = text.reduce((sum, band) => sum + band.height, 0);
    const shade = backed(text[0]!, (top) => pdf.rect(left, top, width, height).fill(COLOURS.shade));
    return keptWithNext([shade, ...text.slice(1), rule]);
  });
}

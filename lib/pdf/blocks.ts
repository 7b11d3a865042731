import type { Heading, List, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { figures } from './figures';
import { type Frame, lines, plainLines } from './lines';
import { type Band, backed, COLOURS, gap, keptWithNext } from './pages';
import type { Picture } from './pictures';
import { spansOf } from './spans';
import { table } from './table';

type Context = Frame & { pictures: Map<string, Picture> };

const HEADING_SIZES = [22, 14.5, 11.5, 10.5, 10, 10];
const NARROWEST = 120;

const indented = (frame: Context, by: number): Context =>
  frame.width - by < NARROWEST ? frame : { ...frame, left: frame.left + by, width: frame.width - by };

function heading({ children, depth }: Heading, frame: Context): Band[] {
  const size = HEADING_SIZES[depth - 1]!;
  return keptWithNext([gap(size * 0.7), ...lines(spansOf(children, { bold: true }), { ...frame, size })]);
}

/** No page ends with a paragraph's first line, or starts with its last. */
const withoutStrays = (bands: Band[]) =>
  bands.map((band, index) => ({
    ...band,
    keepWithNext: bands.length > 1 && [0, bands.length - 2].includes(index),
  }));

function paragraph({ children }: Paragraph, frame: Context): Band[] {
  const runs: PhrasingContent[][] = [];
  for (const node of children) {
    const afterPicture = runs.at(-1)?.[0]?.type === 'image';
    if (afterPicture && node.type === 'text' && !node.value.trim()) continue;
    if (runs.length === 0 || afterPicture !== (node.type === 'image')) runs.push([]);
    runs.at(-1)!.push(node);
  }
  return runs.flatMap((run) =>
    run.every((node) => node.type === 'image')
      ? figures(run, frame.pictures, frame)
      : withoutStrays(lines(spansOf(run), frame)),
  );
}

function list({ children, ordered, start, spread }: List, frame: Context): Band[] {
  const indent = ordered ? 12 + 6 * String((start ?? 1) + children.length).length : 16;
  return children.flatMap((item, index) => {
    const bullet = ordered ? `${(start ?? 1) + index}.` : '•';
    const marker = typeof item.checked === 'boolean' ? (item.checked ? '✓' : '□') : bullet;
    const [mark] = plainLines(marker, { ...frame, colour: COLOURS.muted });
    const bands = blocks(item.children, indented(frame, indent), 2);
    const first = bands.findIndex(({ draw }) => draw);
    const marked = first < 0 ? [mark!] : bands.with(first, backed(bands[first]!, mark!.draw!));
    return index === 0 ? marked : [gap(spread ? 6 : 2), ...marked];
  });
}

function block(node: RootContent, frame: Context): Band[] {
  const { pdf, left, width } = frame;
  // Each strip reaches a little into the next, or readers would show a seam between them.
  const painted = (bands: Band[], across: number, colour: string) =>
    bands.map((band) => backed(band, (top) => pdf.rect(left, top, across, band.height + 0.5).fill(colour)));

  switch (node.type) {
    case 'heading':
      return heading(node, frame);
    case 'paragraph':
      return paragraph(node, frame);
    case 'list':
      return list(node, frame);
    case 'table':
      return table(node, frame);
    case 'blockquote':
      return painted(
        blocks(node.children, { ...indented(frame, 12), colour: COLOURS.muted }),
        2,
        COLOURS.rule,
      );
    case 'code': {
      const code = plainLines(node.value, { ...frame, left: left + 8, width: width - 16, size: 9 });
      return withoutStrays(painted([gap(6), ...code, gap(6)], width, COLOURS.shade));
    }
    case 'thematicBreak':
      return [gap(6), ...painted([gap(0.1)], width, COLOURS.rule), gap(6)];
    case 'html':
      return plainLines(node.value, frame);
    case 'footnoteDefinition':
      return [
        ...keptWithNext(plainLines(`[${node.identifier}]`, frame)),
        ...blocks(node.children, indented(frame, 16)),
      ];
    default:
      return [];
  }
}

export const blocks = (nodes: RootContent[], frame: Context, spacing = 7): Band[] =>
  nodes.flatMap((node, index) => {
    const bands = index === 0 ? block(node, frame) : [gap(spacing), ...block(node, frame)];
    const isCaption =
      node.type === 'paragraph' && nodes[index - 1]?.type === 'heading' && nodes[index + 1]?.type === 'table';
    return isCaption ? keptWithNext(bands) : bands;
  });

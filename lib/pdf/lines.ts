import { LineBreaker } from 'linebreak';
import { type Band, COLOURS } from './pages';

export interface Style {
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  code?: boolean;
  link?: string;
}

export interface Span {
  text: string;
  style: Style;
}

/** Where text goes, and how it looks unless a span says otherwise. */
export interface Frame {
  pdf: PDFKit.PDFDocument;
  printable: (text: string) => string;
  left: number;
  width: number;
  size: number;
  colour: string;
  align?: 'left' | 'center' | 'right' | null;
}

const LEADING = 1.55;
const ALIGNMENT = { left: 0, center: 0.5, right: 1 };

export const widthOf = (text: string, { pdf, size }: Frame) => pdf.fontSize(size).widthOfString(text);

/** Where each line starts and ends. Unicode's rules break Chinese anywhere but beside its punctuation. */
function wrap(text: string, frame: Frame): [number, number][] {
  const lines: [number, number][] = [];
  let [start, end, used] = [0, 0, 0];
  function endLine() {
    lines.push([start, end]);
    [start, used] = [end, 0];
  }
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const word = text.slice(end, next.position);
    for (const part of widthOf(word.trimEnd(), frame) > frame.width ? word : [word]) {
      if (end > start && part.trim() && used + widthOf(part.trimEnd(), frame) > frame.width) endLine();
      used += widthOf(part, frame);
      end += part.length;
    }
    if (next.required) endLine();
  }
  if (end > start) endLine();
  return lines;
}

/** There is one font, so bold is drawn with an outline and italics with a slant. */
function drawSpan({ text, style }: Span, left: number, top: number, frame: Frame): number {
  const { pdf, size } = frame;
  const width = widthOf(text, frame);
  const colour = style.link ? COLOURS.link : frame.colour;
  const baseline = top + size * 1.15;
  if (style.code) pdf.rect(left - 1, top + size * 0.15, width + 2, size * 1.3).fill(COLOURS.shade);
  pdf
    .fillColor(colour)
    .strokeColor(colour)
    .lineWidth(size / 36);
  pdf.text(text, left, baseline, {
    lineBreak: false,
    baseline: 'alphabetic',
    fill: true,
    stroke: style.bold,
    oblique: style.italic && 10,
  });
  if (style.struck) pdf.rect(left, baseline - size * 0.32, width, 0.6).fill(colour);
  if (style.link) pdf.link(left, top, width, size * LEADING, style.link);
  return width;
}

/** The font's curly quotes are as wide as a Chinese character, which would leave holes in other text. */
const narrowQuotes = (text: string) =>
  /\p{sc=Han}/u.test(text)
    ? text.replace(/(?<=\w)’(?=\w)/g, "'")
    : text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

export function lines(written: Span[], frame: Frame): Band[] {
  let length = 0;
  const spans = written.map(({ text, style }) => {
    const span = { text: frame.printable(text), style, at: length };
    length += span.text.length;
    return span;
  });
  const whole = narrowQuotes(spans.map(({ text }) => text).join(''));
  return wrap(whole, frame).map(([start, end]) => ({
    height: frame.size * LEADING,
    draw(top) {
      const line = whole.slice(start, end).trimEnd();
      let left = frame.left + (frame.width - widthOf(line, frame)) * ALIGNMENT[frame.align ?? 'left'];
      for (const { text, style, at } of spans) {
        const part = line.slice(Math.max(0, at - start), Math.max(0, at + text.length - start));
        if (part) left += drawSpan({ text: part, style }, left, top, frame);
      }
    },
  }));
}

export const plainLines = (text: string, frame: Frame) => lines([{ text, style: {} }], frame);

import { MOST_ROWS, tooMany } from './entry';

export interface Line {
  line: number;
  text: string;
}

/** The line of each position, which must be asked for in order. */
export function lineCounter(text: string): (position: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (position) => {
    for (; next !== -1 && next < position; next = text.indexOf('\n', next + 1)) line += 1;
    return line;
  };
}

/** Those that are not blank. */
export function linesOf(text: string): Line[] {
  const lineAt = lineCounter(text);
  const lines: Line[] = [];
  for (const match of text.matchAll(/[^\n]+/g)) {
    if (match[0].trim()) lines.push({ line: lineAt(match.index), text: match[0].trimEnd() });
    if (lines.length > MOST_ROWS) throw tooMany();
  }
  return lines;
}

import { termsOf } from './terms';

const BEFORE = 16;
const LENGTH = 100;

/** The part of `text` around the first thing that `query` found in it. */
export function snippet(text: string, query: string): string {
  // Replies are Markdown, whose marks mean nothing on one line.
  const line = text
    .replace(/\[([^\]]{0,200})\]\([^)]{0,2000}\)/g, '$1')
    .replace(/\*\*|`|^#+ /gm, '')
    .replace(/(?:[\s|]|:?-{2,}:?)+/g, ' ')
    .trim();
  const lower = line.toLowerCase();
  const at =
    [query.toLowerCase(), ...termsOf(query)].map((term) => lower.indexOf(term)).find((index) => index >= 0) ??
    0;
  const start = Math.max(0, at - BEFORE);
  const middle = line.slice(start, start + LENGTH).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${middle}${start + LENGTH < line.length ? '…' : ''}`;
}

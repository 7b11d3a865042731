import { termsOf } from './terms';

const BEFORE = 16;
const LENGTH = 100;

/** The part of `text` around the first thing that `query` found in it. */
export function snippet(text: string, query: string): string {
  const line = text.replace(/\s+/g, ' ');
  const lower = line.toLowerCase();
  const at =
    [query.toLowerCase(), ...termsOf(query)].map((term) => lower.indexOf(term)).find((index) => index >= 0) ??
    0;
  const start = Math.max(0, at - BEFORE);
  const middle = line.slice(start, start + LENGTH).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${middle}${start + LENGTH < line.length ? '…' : ''}`;
}

import { fold, termsOf } from './terms';

const BEFORE = 16;
const LENGTH = 100;
/** A longer word, such as an address, is cut where it must be. */
const LONGEST_WORD = 30;

const WORDS = new Intl.Segmenter('zh', { granularity: 'word' });

/** Replies are Markdown, whose marks mean nothing on one line. Parsing a page of them would cost more than the search. */
const withoutMarks = (text: string) =>
  text
    .replace(/^ *(?:```|~~~).*|^[ \t|:*_=-]{3,}$/gm, '')
    .replace(/^(?:[ \t]{0,20}(?:>|(?:#{1,6}|[-*+]|\d{1,9}[.)]|\[[ xX]\]) )){1,10}/gm, '')
    .replace(/!?\[([^\]]{0,200})\]\([^)]{0,2000}\)/g, '$1')
    .replace(/\*\*|~~|`/g, '')
    .replace(/(?<![\w*])([*_])(?=\S)([^\n*_]{1,200})(?<=\S)\1(?![\w*])/g, '$2')
    .replace(/[\s|]+/g, ' ')
    .trim();

/** As the index matches: without case or accents, and from the start of a word. */
function positionOf(query: string, line: string): number {
  // Only what keeps its length is folded, so that a position here is one in `line`.
  const folded = line.replace(/[\p{L} ]{1,100}/gu, (run) => {
    const plain = fold(run);
    return plain.length === run.length ? plain : run;
  });
  for (const term of [fold(query), ...termsOf(query)].filter(Boolean))
    for (let at = folded.indexOf(term); at >= 0; at = folded.indexOf(term, at + 1))
      if (at === 0 || !/^[a-z\d]{2}/.test(folded.slice(at - 1, at + 1))) return at;
  return 0;
}

/** `position`, or the start of the word that it falls in. */
function wordStart(line: string, position: number): number {
  const offset = Math.max(0, position - LONGEST_WORD);
  const word = WORDS.segment(line.slice(offset, position + LONGEST_WORD)).containing(position - offset);
  return word && (word.index > 0 || offset === 0) ? offset + word.index : position;
}

/** The part of `text` around the first thing that `query` found in it, in whole words. */
export function snippet(text: string, query: string): string {
  const line = withoutMarks(text);
  const start = wordStart(line, Math.max(0, positionOf(query, line) - BEFORE));
  const end = wordStart(line, start + LENGTH);
  const middle = line.slice(start, end).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${middle.trim()}${end < line.length ? '…' : ''}`;
}

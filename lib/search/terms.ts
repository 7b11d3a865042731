/**
 * Words for an index, worked out here because Postgres cannot split Chinese and its idea of a letter depends
 * on how the server was set up. Text without spaces between words is indexed by each pair of characters.
 */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const RUNS = new RegExp(
  String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}])+|\p{Extended_Pictographic}`,
  'gu',
);
const LONGEST_WORD = 40;

export const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

function split(text: string, keepLastCharacter: boolean): string[] {
  const terms = [...fold(text).matchAll(RUNS)].flatMap(([run, unspaced]) => {
    const characters = Array.from(run);
    if (!unspaced) return characters.slice(0, LONGEST_WORD).join('');
    const pairs = characters.map((character, index) => character + (characters[index + 1] ?? ''));
    return keepLastCharacter || pairs.length === 1 ? pairs : pairs.slice(0, -1);
  });
  return [...new Set(terms)];
}

export const termsOf = (text: string): string[] => split(text, false);

/** A `tsvector` literal. Every character of unspaced text begins a term, so that one alone is found as a prefix. */
export const toVector = (text: string): string =>
  split(text, true)
    .map((term) => `'${term}'`)
    .join(' ');

/** A `tsquery` literal that wants every word, each as a prefix. Empty when the text has no words. */
export const toQuery = (text: string): string =>
  termsOf(text)
    .map((term) => `'${term}':*`)
    .join(' & ');

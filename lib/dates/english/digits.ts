const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const SMALL_ORDINALS =
  'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth';

const DIGITS = new Map([
  ...SMALL.split(' ').map((word, value) => [word, `${value}`] as const),
  // The ending only marks an ordinal, so "1th" will do.
  ...SMALL_ORDINALS.split(' ').map((word, value) => [word, `${value}th`] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, index) => [word, `${index + 2}0`] as const),
  ['twentieth', '20th'],
  ['thirtieth', '30th'],
]);

const words = (digits: RegExp) =>
  [...DIGITS].flatMap(([word, each]) => (digits.test(each) ? [word] : [])).join('|');
const BELOW_100 = `(?:(?:${words(/^[2-9]0$/)})[ -](?:${words(/^[1-9](th)?$/)})|${words(/./)})\\b`;
const TOKEN = new RegExp(`\\b(two thousand(?: and)? )?(${BELOW_100})|\\s+|[^]`, 'gi');

function plain({ 0: typed, 1: thousands, 2: number, index, input }: RegExpExecArray): string {
  if (/^\dT\d\d:/.test(input.slice(index - 1, index + 4))) return ' ';
  if (!number) return typed.replace(/\s+/, ' ').replace('’', "'").replace(/[–—]/, '-').toLowerCase();
  const parts = number.split(/[ -]/).map((word) => DIGITS.get(word.toLowerCase()) ?? '');
  const value = parts.reduce((sum, part) => sum + parseInt(part), thousands ? 2000 : 0);
  return `${value}${parts.at(-1)?.endsWith('th') ? 'th' : ''}`;
}

/**
 * The text as the rules read it: lower case, single spaces, and "twenty-third" as "23th".
 * `offsets` leads from each of its positions, the end included, back to the typed text.
 */
export function withDigits(typed: string): { text: string; offsets: number[] } {
  let text = '';
  const offsets: number[] = [];
  for (const token of typed.matchAll(TOKEN)) {
    text += plain(token);
    while (offsets.length < text.length) offsets.push(token.index);
  }
  return { text, offsets: [...offsets, typed.length] };
}

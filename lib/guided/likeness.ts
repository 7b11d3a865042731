/** How alike a message and some stored texts are, by their words and by their meaning. */
import { stemOf, wordsIn } from '../quick/match';
import { CUES } from './cues';
import type { Guide } from './guide';
import { byMeaning } from './meaning';
import { closedUp, undated } from './text';

export interface Match<Row> {
  row: Row;
  text: string;
  /** The weight of the words in common: 1 for an English word that names something. */
  words: number;
  /** Those of them that name something. */
  shared: string[];
  /** The naming words that only the stored text has, and that only the message has. */
  missing: string[];
  extra: string[];
  /** Up to 1. Undefined with no embedding model. */
  meaning?: number;
}

const WEIGHTS = { weak: 0.3, character: 0.6, pair: 0.4 };
/** From here on, words or meaning alone say that a message is about a text. */
const ENOUGH = { words: 0.89, meaning: 0.45 };

const isHan = (word: string) => /\p{sc=Han}/u.test(word);

function weightOf(word: string): number {
  const { small, weak } = CUES[isHan(word) ? 'zh' : 'en'];
  return small.test(word) ? 0 : weak.test(word) ? WEIGHTS.weak : isHan(word) ? WEIGHTS.character : 1;
}

const PHRASES = new RegExp(`${CUES.en.phrases.source}|${CUES.zh.phrases.source}`, 'gi');
const withoutPhrases = (text: string) => text.replace(PHRASES, ' ');

const names = (word: string) => weightOf(word) > WEIGHTS.weak;

/** The words that name something, as opposed to those that any request has. */
export const namingWords = (text: string): string[] => wordsIn(withoutPhrases(text)).filter(names);

/** The same stem, a word cut short, or letters swapped by a slip of the finger. */
function alike(one: string, other: string): boolean {
  const [short = '', long = ''] = [stemOf(one), stemOf(other)].sort((a, b) => a.length - b.length);
  const letters = (word: string) => word[0] + word.split('').sort().join('');
  return (
    short === long ||
    (short.length >= 4 && long.startsWith(short) && long.length - short.length <= 3) ||
    (one.length >= 5 && letters(one) === letters(other))
  );
}

export function byWords(message: string, text: string) {
  const [said, stored] = [wordsIn(withoutPhrases(message)), wordsIn(withoutPhrases(text))];
  const isIn = (words: string[]) => (word: string) =>
    words.some(
      (other) => alike(word, other) && (names(word) === names(other) || stemOf(word) === stemOf(other)),
    );
  const common = stored.filter(isIn(said));
  const pairs = [...text.matchAll(/(?=(\p{sc=Han}{2}))/gu)].filter(
    ([, pair = '']) =>
      message.includes(pair) &&
      (wordsIn(pair).every(weightOf) || (wordsIn(pair).some(names) && !/[的了]/.test(pair))),
  );
  return {
    words: common.reduce((sum, word) => sum + weightOf(word), pairs.length * WEIGHTS.pair),
    shared: common.filter(names),
    missing: stored.filter((word) => names(word) && !common.includes(word)),
    extra: said.filter((word) => names(word) && !isIn(stored)(word)),
  };
}

const scoreOf = ({ words, meaning = 0 }: Match<unknown>): number => Math.min(words, 3) / 3 + meaning;

export const isNamed = (match?: Match<unknown>): boolean => (match?.words ?? 0) >= ENOUGH.words;

export const isLikely = (match?: Match<unknown>): boolean =>
  isNamed(match) || (match?.meaning ?? 0) >= ENOUGH.meaning;

/** Likeliest first. */
export async function rank<Row>(
  message: string,
  rows: Row[],
  textOf: (row: Row) => string,
  guide: Guide,
): Promise<Match<Row>[]> {
  const words = closedUp(undated(message, guide));
  const meanings = await byMeaning(words, rows.map(textOf), guide);
  const saysLittle = namingWords(words).length === 0;
  return rows
    .map((row, index) => ({
      row,
      text: textOf(row),
      ...byWords(words, textOf(row)),
      meaning: meanings[index] && (saysLittle ? 0 : meanings[index]),
    }))
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}

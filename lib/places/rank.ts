import { hasChinese } from '../text/chinese';
import type { Candidate } from './geocoding';
import { fold, type Reading, withoutSuffix } from './names';
import { liesWithin } from './regions';

/** Seats of government, by GeoNames code: a head start, and a size to assume when the population is missing. */
const SEATS: Record<string, { bonus: number; people: number }> = {
  PPLC: { bonus: 1, people: 100_000 },
  PPLA: { bonus: 0.5, people: 100_000 },
  PPLA2: { bonus: 0.2, people: 20_000 },
  PPLA3: { bonus: 0.1, people: 5000 },
};

/** In powers of ten of people, so a point of bonus is worth a town ten times the size. */
export function prominence({ feature_code, population }: Candidate): number {
  const seat = SEATS[feature_code ?? ''];
  const bonus = seat?.bonus ?? (feature_code?.startsWith('PPL') ? 0 : -0.5);
  return Math.log10(population || seat?.people || 1) + bonus;
}

/** The search also matches beginnings: “Bath” finds Bathinda. */
function onlyBegins({ name }: Candidate, asked: string): boolean {
  const words = name.split(/[\s-]/);
  const wholeWords = words.some((_, last) => fold(words.slice(0, last + 1).join('')) === fold(asked));
  return !hasChinese(asked) && fold(name).startsWith(fold(asked)) && !wholeWords;
}

/** The long form of a name: New York City, Santiago de Chile. */
const LONG_FORM = /^(city$|(am|an|de|del|di|do|im|on|sur|upon) )/i;

/** Should the service match loosely and offer Paris, France for “Paris TN”, the extra words still count. */
function ignoresWords(candidate: Candidate, asked: string): boolean {
  const words = asked.split(' ');
  const end = words.findIndex(
    (_, count) => count > 0 && fold(words.slice(0, count).join('')) === fold(candidate.name),
  );
  const extra = end < 0 ? '' : words.slice(end).join(' ');
  return !LONG_FORM.test(extra) && !liesWithin(candidate, extra);
}

function likeness(candidate: Candidate, asked: string): number {
  if (fold(withoutSuffix(candidate.name)) === fold(withoutSuffix(asked))) return 1.5;
  return onlyBegins(candidate, asked) ? -1.5 : 0;
}

export function bestMatch(candidates: Candidate[], { name, within }: Reading): Candidate | undefined {
  const score = (candidate: Candidate) => prominence(candidate) + likeness(candidate, name);
  return candidates
    .filter((candidate) => !ignoresWords(candidate, name))
    .filter((candidate) => liesWithin(candidate, within) && !(within && onlyBegins(candidate, name)))
    .sort((a, b) => score(b) - score(a))[0];
}

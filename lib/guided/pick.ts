/** Which of some stored texts a message is about. The model's word counts only where code finds grounds for it too. */
import { type Ask, type Guide, likeliest } from './guide';
import { byWords, isLikely, isNamed, type Match } from './likeness';
import { pickAnswer, pickInstructions, pickQuestion } from './prompts/pick';
import { SAME_ANSWERS, sameInstructions, sameQuestion } from './prompts/same';
import { clausesOf, undated } from './text';

const MOST = { listed: 40, checked: 3, offered: 4, characters: 80 };
/** Below this likeness of meaning, a text that shares no word is not worth a question. */
const FAINT = 0.15;
/** Odds that the message is about a text: to offer it, and to act on it with no rival. */
const ODDS = { offer: 0.2, act: 0.6 };

export interface Picked<Row> {
  rows: Row[];
  /** Otherwise the rows are those to offer, if any. */
  sure: boolean;
}

const rowsOf = <Row>(matches: Match<Row>[]) => matches.slice(0, MOST.offered).map(({ row }) => row);

export const shortened = (text: string) => text.replace(/\s+/g, ' ').slice(0, MOST.characters).toWellFormed();

/** Those that the message's words name no less well than `best`, which is among them. */
export function rivalsOf<Row>(best: Match<Row>, matches: Match<Row>[]): Match<Row>[] {
  return matches.filter(
    (other) =>
      other === best ||
      (isNamed(other) &&
        best.shared.every((word) => other.shared.includes(word)) &&
        other.words > best.words - 0.25 &&
        (best.missing.length > 0 || other.missing.length === 0)),
  );
}

/** With no embedding model to rank them by meaning, the model looks down the list. */
async function fromList<Row>(message: string, matches: Match<Row>[], ask: Ask, { language }: Guide) {
  const listed = matches.slice(0, MOST.listed);
  const titles = listed.map(({ text }) => shortened(text));
  const odds = await ask({
    instructions: pickInstructions(language),
    question: pickQuestion(message, titles),
    answers: titles.map(pickAnswer),
  });
  return likeliest(listed, odds).option;
}

function supportFor(match: Match<unknown>): number {
  const { words, missing, shared, meaning } = match;
  if (isNamed(match) && missing.length === 0) return 30;
  if (words >= 3 && shared.length > missing.length) return 10;
  if (words >= 2 || (meaning ?? 0) > 0.5) return 2.5;
  return isLikely(match) || (meaning ?? 1) > 0.28 ? 1 : 0.3;
}

/** The model's odds, raised or lowered by how alike the two are. */
async function oddsOf(
  message: string,
  match: Match<unknown>,
  ask: Ask,
  { language }: Guide,
): Promise<number> {
  const [same = 0] = await ask({
    instructions: sameInstructions(language),
    question: sameQuestion(message, shortened(match.text)),
    answers: SAME_ANSWERS,
  });
  const support = supportFor(match);
  return (same * support) / (same * support + 1 - same);
}

export async function pick<Row>(
  message: string,
  matches: Match<Row>[],
  ask: Ask,
  guide: Guide,
): Promise<Picked<Row>> {
  const [best] = matches;
  if (!best) return { rows: [], sure: false };
  const rivals = rivalsOf(best, matches);
  if (isNamed(best) && best.extra.length === 0) return { rows: rowsOf(rivals), sure: rivals.length === 1 };

  // "Sam can't come, so drop the lunch": one clause may say it all, and the rest only distracts the model.
  const isNamedIn = (clause: string) => {
    const own = { ...best, ...byWords(undated(clause, guide), best.text) };
    return isNamed(own) && own.extra.length === 0;
  };
  if (isNamed(best) && rivals.length === 1 && clausesOf(message, guide).some(isNamedIn))
    return { rows: [best.row], sure: true };

  const checked: { match: Match<Row>; odds: number }[] = [];
  const check = async (match: Match<Row>) =>
    checked.push({ match, odds: await oddsOf(message, match, ask, guide) });
  const hasFound = () => checked.some(({ odds }) => odds >= ODDS.act);
  const worthAsking = matches.filter((match) => isNamed(match) || (match.meaning ?? 0) >= FAINT);
  for (const match of worthAsking.slice(0, MOST.checked)) {
    const isClose =
      rivals.includes(match) || (!isNamed(best) && (best.meaning ?? 0) - (match.meaning ?? 0) < 0.1);
    if (isClose || !hasFound()) await check(match);
  }
  if (!hasFound() && best.meaning === undefined) {
    const match = await fromList(message, matches, ask, guide);
    if (!checked.some((each) => each.match === match)) await check(match);
  }

  const offered = checked
    .filter(({ match, odds }) => odds >= ODDS.offer / (isNamed(match) ? 2 : 1))
    .sort((a, b) => b.odds - a.odds);
  const [first, second] = offered;
  const stands = first && first.odds >= ODDS.act && (second?.odds ?? 0) < first.odds / 2;
  return { rows: rowsOf((stands ? [first] : offered).map(({ match }) => match)), sure: Boolean(stands) };
}

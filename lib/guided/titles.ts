/** Where in a message the titles of its new to-dos are. A title is always a stretch of the user's own words. */
import type { Ask, Guide } from './guide';
import { likeliest } from './guide';
import { titleAnswer, titlesInstructions, titlesQuestion } from './prompts/titles';
import { between, blanked, closedUp, type Range, rangesOf } from './text';

/** The clauses that one title may run over. */
const LONGEST = 3;
const QUOTED = /《[^》]*》|“[^”]*”|"[^"]*"|\([^)]*\)|（[^）]*）|\bhttps?:\S+|\d,\d/g;

/** Each clause, without the words that only lead in or out. */
function piecesOf(text: string, breaks: Range[], { cues }: Guide): Range[] {
  const unbroken = text.replace(QUOTED, (words) => 'x'.repeat(words.length));
  const marked = breaks.reduce(
    (rest, { start }) => `${rest.slice(0, start)}\n${rest.slice(start + 1)}`,
    unbroken,
  );
  return between(marked, cues.clause)
    .map(({ start, end }) => {
      const words = blanked(text.slice(start, end));
      const lead = cues.lead.exec(words)?.[0].length ?? 0;
      return { start: start + lead, end: end - (cues.trail.exec(words.slice(lead))?.[0].length ?? 0) };
    })
    .filter(({ start, end }) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text.slice(start, end)));
}

/** `text` has its dates and fillers hidden. A title may end at a filler, and at a date where there are several. */
export async function titlesIn(
  text: string,
  { schedules, fillers }: { schedules: Range[][]; fillers: Range[] },
  ask: Ask,
  guide: Guide,
): Promise<Range[]> {
  const pieces = piecesOf(text, [...fillers, ...(schedules.length > 1 ? schedules.flat() : [])], guide);
  const wordsOf = ({ start, end }: Range) => closedUp(text.slice(start, end));
  if (pieces.length === schedules.length && pieces.length > 1) return pieces;
  const lines = text.split('\n').length;
  const message = wordsOf({ start: pieces[0]?.start ?? 0, end: pieces.at(-1)?.end ?? 0 });

  const chosen: Range[] = [];
  for (let from = 0; from < pieces.length;) {
    const options = pieces.flatMap((piece, first) => {
      if (first < from) return [];
      const inner = rangesOf(text.slice(piece.start, piece.end), guide.cues.opensTitle).slice(0, 2);
      const starts = [piece.start, ...inner.map(({ end }) => piece.start + end)];
      return starts.flatMap((start) =>
        pieces.slice(first, first + LONGEST).flatMap(({ end }, more) => {
          const option = { start, end, next: first + more + 1 };
          const isWhole = wordsOf(option).length > 1 && !(lines > 1 && text.slice(start, end).includes('\n'));
          if (!isWhole && !(start === piece.start && more === 0)) return [];
          return option.next < pieces.length
            ? [
                { ...option, more: true },
                { ...option, more: false },
              ]
            : [{ ...option, more: false }];
        }),
      );
    });
    const odds =
      options.length === 1
        ? [1]
        : await ask({
            instructions: titlesInstructions(guide.language),
            question: titlesQuestion(message, chosen.map(wordsOf)),
            answers: options.map((option) => titleAnswer(wordsOf(option), option.more)),
          });
    const { option } = likeliest(options, odds);
    chosen.push(option);
    from = option.more ? option.next : pieces.length;
  }
  return chosen;
}

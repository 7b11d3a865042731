/** Joins neighbouring pieces into phrases, and drops those that belong to the title. */
import type { Meaning, Piece } from './rule';

const PREPOSITION =
  /(?:\b(?:(?:due|sometime|starting|beginning) )?(?:on|at|by|before|until|till|around|about|for|from|due|starting|beginning|sometime|next|this) (?:(?:about|around) )?|@ ?)?(?:\bthe )?$/;
const BETWEEN = /^[ ,.()@-]*(?:(?:of|in) )?$/;
const RANGE = /^ ?(?:-|to|until|till|through|thru) ?(?:the )?$/;

export interface Phrase extends Meaning {
  /** Each starts at its preposition. */
  pieces: Piece[];
  preposition: string;
}

const SLOTS = ['date', 'weekday', 'shift', 'clock', 'timeZone', 'repeat'] as const;
export const namesDay = ({ date, weekday }: Meaning) => Boolean(date ?? weekday);

/** "Monday to Friday" and "9:00-17:00" are due as they begin. */
function closesRange(phrase: Phrase, piece: Piece, gap: string): boolean {
  const last = phrase.pieces.at(-1);
  // Without "from", "to" is as likely to move something: "move Monday to Friday".
  const opened = !gap.includes('to') || phrase.preposition.startsWith('from') || Boolean(piece.clock);
  return Boolean(
    last && RANGE.test(gap) && opened && ((namesDay(last) && namesDay(piece)) || (last.clock && piece.clock)),
  );
}

function isMeant({ pieces, preposition }: Phrase): boolean {
  const introduced = /^(?!for|about|from|the)./.test(preposition);
  const sure = pieces.filter(({ needs }) => !needs).length;
  const shifted = pieces.some(({ shift }) => shift) && pieces.some(namesDay);
  return (
    sure > 0 ||
    shifted ||
    pieces.some(
      ({ needs }) => needs?.includes('preposition') && introduced && !preposition.endsWith('the '),
    ) ||
    (pieces.length > 1 && pieces.every(({ needs }) => needs?.includes('neighbour')))
  );
}

export function findPhrases(text: string, pieces: Piece[]): Phrase[] {
  const phrases: Phrase[] = [];
  let read = 0;
  for (const piece of pieces) {
    const gap = text.slice(read, piece.start);
    const preposition = PREPOSITION.exec(gap)?.[0] ?? '';
    const own = { ...piece, start: piece.start - preposition.length };
    const phrase = phrases.at(-1);
    if (piece.lasting && (!phrase?.repeat || piece.lasting.minutes)) continue;
    // "tomorrow Christmas shopping": a neighbour does not make a holiday's name a date.
    if (piece.needs === 'preposition' && !preposition && !(phrase?.shift && gap === ' ')) continue;

    if (phrase && closesRange(phrase, piece, gap)) {
      const between = phrase.date && piece.date && phrase.date.until(piece.date).days;
      if (between && between > 0) phrase.days = between + 1;
      phrase.pieces.push({ ...own, start: read });
    } else if (
      phrase &&
      BETWEEN.test(gap.slice(0, gap.length - preposition.length)) &&
      !SLOTS.some((slot) => phrase[slot] && piece[slot]) &&
      !(phrase.repeat && /until|till/.test(preposition))
    ) {
      Object.assign(
        phrase,
        Object.fromEntries(Object.entries(piece).filter(([, value]) => value !== undefined)),
      );
      phrase.pieces.push(own);
    } else phrases.push({ ...piece, preposition, pieces: [own] });
    read = piece.end;
  }
  return phrases.filter(isMeant);
}

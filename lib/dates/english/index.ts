import type { Span, When, WhenContext } from '../when';
import { DAYS_OF_A_MONTH, NAMED_DAYS } from './days';
import { withDigits } from './digits';
import { DISTANCES } from './distances';
import { HOLIDAY_RULES } from './holidays';
import { findPhrases, namesDay, type Phrase } from './phrases';
import { REPEATS } from './repeats';
import { findPieces, type Piece } from './rule';
import { settle } from './settle';
import { CLOCK_TIMES, LOOSE_TIMES } from './times';
import { WRITTEN_DATES } from './written';
import { NAMED_ZONE } from './zones';

const RULES = [
  ...REPEATS,
  ...CLOCK_TIMES,
  ...DISTANCES,
  ...HOLIDAY_RULES,
  ...DAYS_OF_A_MONTH,
  ...WRITTEN_DATES,
  ...NAMED_DAYS,
  ...LOOSE_TIMES,
  NAMED_ZONE,
];

const MORNING = /\b(?:breakfast|wake|get up|alarm)\b/;
const EVENING = /\b(?:dinner|supper|drinks|party|movie|concert|bed)\b/;

function kindOf(piece: Piece): Span['kind'] {
  if (piece.repeat || piece.lasting) return 'repeat';
  return piece.shift || (namesDay(piece) && !piece.clock) ? 'date' : 'time';
}

/** Pieces of one kind that stand together are one span. */
function spansOf({ pieces }: Phrase): Span[] {
  const spans: Span[] = [];
  for (const piece of pieces) {
    const [last, kind] = [spans.at(-1), kindOf(piece)];
    if (last?.kind === kind) last.end = piece.end;
    else spans.push({ kind, start: piece.start, end: piece.end });
  }
  return spans;
}

/** "The Sunday paper", "Saturday Night Live", "the email from Monday": the day is part of what the to-do is about. */
function describesSomething(
  { pieces, preposition, date, clock, repeat }: Phrase,
  typed: string,
  offsets: number[],
): boolean {
  const [start, end] = [offsets[pieces[0]?.start ?? 0], offsets[pieces.at(-1)?.end ?? 0]];
  const [before, words, after] = [typed.slice(0, start), typed.slice(start, end), typed.slice(end)];
  const bare = /^(the )?$/.test(preposition);
  if (bare && /\w $/.test(before) && /^([A-Z][a-z]+ ?)+$/.test(words) && /^ [A-Z][a-z]/.test(after))
    return true;
  if (clock || repeat || date) return false;
  return bare && (preposition !== '' || /\b(my|our) $/i.test(before)) && /^ \w/.test(after);
}

/** The last one wins, but "for Friday" gives way: "tomorrow buy tickets for Friday". */
const best = (phrases: Phrase[]) =>
  phrases.findLast(({ preposition }) => !/^(for|about|from)/.test(preposition)) ?? phrases.at(-1);

export function readEnglish(typed: string, context: WhenContext): When {
  const reading = { ...context, today: context.now.toPlainDate() };
  const { text, offsets } = withDigits(typed);
  const phrases = findPhrases(text, findPieces(text, RULES, reading)).filter(
    (phrase) => !describesSomething(phrase, typed, offsets),
  );

  const repeating = best(phrases.filter(({ repeat }) => repeat));
  const ending =
    repeating && phrases.find((phrase) => namesDay(phrase) && /until|till/.test(phrase.preposition));
  const others = phrases.filter((phrase) => phrase !== ending);
  const day = best(others.filter(namesDay));
  // The hour of another day is not this one's.
  const dayless = others.filter((phrase) => !namesDay(phrase));
  const time = day?.clock
    ? day
    : (best(dayless.filter(({ clock }) => clock)) ?? best(dayless.filter(({ around }) => around)));
  const used = phrases.filter((phrase) => [repeating, ending, day, time].includes(phrase));
  if (used.length === 0) return { spans: [] };

  const when = settle(
    {
      ...day,
      clock: time?.clock,
      timeZone: time?.timeZone,
      around: used.find(({ around }) => around)?.around,
      repeat: repeating?.repeat,
      lasting: repeating?.lasting,
      until: ending,
      hint: MORNING.test(text) ? 9 : EVENING.test(text) ? 18 : undefined,
    },
    reading,
  );
  const spans = used
    .flatMap(spansOf)
    .map(({ kind, start, end }) => ({ kind, start: offsets[start] ?? 0, end: offsets[end] ?? 0 }));
  return when ? { ...when, spans } : { spans: [] };
}

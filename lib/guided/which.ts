/** Which to-dos an edit is for. */
import { takeWhen } from '../quick/dates';
import { lastShown } from '../quick/receipts';
import { getTodos } from '../todos/list';
import type { Todo } from '../todos/schema';
import type { Ask, Guide } from './guide';
import { isLikely, isNamed, type Match, namingWords } from './likeness';
import { pick, rivalsOf } from './pick';
import { matching, type Request } from './requests';
import { closedUp, hide, rangesOf, undated, withoutPossessives } from './text';
import { type Meant, wholeClass } from './whole-class';

/** "The second one" is on the last card. */
function byPlace(subject: string, shown: Todo[], { cues }: Guide): Meant | undefined {
  const place = cues.last.test(subject)
    ? shown.length - 1
    : cues.ordinals.findIndex((nth) => nth.test(subject));
  return place < 0 || shown.length === 0
    ? undefined
    : { rows: shown.slice(place, place + 1), sure: place < shown.length };
}

/** Whether the words say "it" or "them", or have no subject at all. "That dentist thing" has its own. */
function refersBack(subject: string, guide: Guide): boolean {
  const { it, several, determiner } = guide.cues;
  const words = undated(subject, guide);
  if (namingWords(words).length === 0) return true;
  const nouns = rangesOf(words, determiner).filter(
    ({ start, end }) => namingWords(words.slice(start, end)).length > 0,
  );
  const rest = hide(words, nouns);
  return (
    it.test(rest) || (several.test(rest) && namingWords(rest.slice(0, rest.search(several))).length === 0)
  );
}

/** "Both meetings", "水电费都交了". */
function allNamed(subject: string, matches: Match<Todo>[], { cues }: Guide): Meant | undefined {
  const [best] = matches;
  if (!best || !isNamed(best) || !cues.several.test(subject)) return undefined;
  const whole = matches.filter((match) => isNamed(match) && match.missing.length === 0);
  const rivals = rivalsOf(best, matches);
  const isAll = best.extra.length === 0 || (rivals.length === 2 && cues.both.test(subject));
  const all = whole.length > 1 ? whole : isAll ? rivals : [];
  return all.length > 1 ? { rows: all.map(({ row }) => row), sure: true } : undefined;
}

export async function which(request: Request, words: string, ask: Ask, guide: Guide): Promise<Meant> {
  const { ids, intent } = request;
  const subject = withoutPossessives(words);
  if (ids) return { rows: await getTodos(guide.owner, ids), sure: true };
  const known = request.matches.map(({ row }) => row);
  const every = await wholeClass(request, subject, known, guide);
  if (every) return every;

  const ranked = await matching(subject, known, guide);
  const inState = ranked.filter(({ row }) => row.done === (intent === 'reopen'));
  // "Paid the rent", when that is ticked off already, is not about the next best.
  const isOther = isNamed(ranked[0]) && !isNamed(inState[0]);
  const matches = isOther ? ranked : inState;
  const [best] = matches;
  const shown = await getTodos(guide.owner, await lastShown(guide));
  const found = byPlace(subject, shown, guide) ?? allNamed(subject, matches, guide);
  if (found) return found;

  const namesNothing = namingWords(undated(subject, guide)).length === 0 && !isNamed(best);
  const { date, time, spans } = takeWhen(subject, guide).when;
  if (namesNothing && time) {
    // "My 10am tomorrow".
    const anyDay = spans.every(({ kind }) => kind === 'time');
    const rows = known.filter(
      ({ done, dueDate, dueTime }) => !done && dueTime === time && (anyDay || dueDate === date),
    );
    if (rows.length > 0) return { rows, sure: rows.length === 1 };
  }

  const isIt = shown.length > 0 && !isNamed(best) && refersBack(subject, guide);
  const it = { rows: shown, sure: shown.length === 1 || guide.cues.several.test(subject) };
  if (namesNothing) return isIt ? it : { rows: [], sure: false };
  if (isIt && best?.meaning !== undefined && !isLikely(best)) return it;

  const picked = await pick(closedUp(subject), matches, ask, guide);
  // "Rang my father, tick that off" may be about another than the one that was last shown.
  const others = picked.rows.filter(({ id }) => !shown.some((todo) => todo.id === id));
  if (isIt && picked.sure)
    return others.length > 0 && !isLikely(best) ? { rows: [...others, ...shown], sure: false } : picked;
  if (isIt) return it;
  if (picked.rows.length === 0 && best && isNamed(best) && intent !== 'done')
    return { rows: [best.row], sure: false };
  if (picked.rows.length === 0 && shown.length === 1 && intent === 'move')
    return { rows: shown, sure: false };
  if (picked.sure || picked.rows.length < 2) return picked;

  // Of several that fit, it is the one on the day that was named, or the one just spoken of.
  const rows = picked.rows.filter(({ id, dueDate }) =>
    date ? dueDate === date : shown.length === 1 && id === shown[0]?.id,
  );
  return rows.length === 1 && isNamed(matches.find(({ row }) => row === rows[0]))
    ? { rows, sure: true }
    : picked;
}

/** A message as the requests that it makes: nearly always one. */
import { wordsIn } from '../quick/match';
import type { Todo } from '../todos/schema';
import type { Guide } from './guide';
import { isLikely, isNamed, type Match, namingWords } from './likeness';
import { matching, type Part } from './requests';
import { between, blanked, hiding, undated } from './text';

const CLAUSES = 8;

/** A to-do's id, a new to-do or the weather. */
type Subject = number | 'add' | 'weather';

function subjectOf(
  text: string,
  best: Match<Todo> | undefined,
  before: Subject | undefined,
  { cues }: Guide,
) {
  const says = (cue?: RegExp) => cue?.test(text);
  if (says(cues.adds)) return 'add';
  const isEdit = [cues.intents.done, cues.intents.move, cues.intents.delete].some(says);
  // What follows "add" is more to add, however like a stored to-do it is.
  if (before === 'add' && !isEdit) return undefined;
  if (isNamed(best) || (isLikely(best) && namingWords(text).length > 0 && (isEdit || says(cues.past))))
    return best?.row.id;
  if (says(cues.forecast) || (says(cues.intents.weather) && says(cues.question))) return 'weather';
  return before !== undefined && says(cues.intents.add) && !says(cues.it) && !says(cues.denies)
    ? 'add'
    : undefined;
}

/** Clauses are apart only if each has a subject of its own. The others are reasons or asides, and stay with a neighbour. */
export async function partsOf(message: string, known: Todo[], guide: Guide): Promise<Part[]> {
  const { cues } = guide;
  const clauses = between(undated(message, guide), cues.clause);
  const keepsWhole = clauses.length < 2 || clauses.length > CLAUSES || cues.except.test(message);
  const groups: { start: number; subject: Subject }[] = [];

  for (const { start, end } of keepsWhole ? [] : clauses) {
    const text = message.slice(start, end);
    const [best] = await matching(text, known, guide);
    const before = groups.at(-1)?.subject;
    const subject = subjectOf(text, best, before, guide);
    const words = blanked(hiding(undated(text, guide), cues.filler)).replace(cues.lead, '');
    // "…, put that down" is about the words before it.
    if (subject === 'add' && namingWords(words).length === 0 && groups.length > 0) {
      if (groups.length === 1) groups[0] = { start: 0, subject };
    } else if (subject !== undefined && subject !== before) {
      groups.push({ start: groups.length > 0 ? start : 0, subject });
    }
  }

  const parts: Part[] = [];
  for (const [index, { start }] of (groups.length > 1 ? groups : [{ start: 0 }]).entries()) {
    const next = groups[index + 1];
    const text = message.slice(start, next && clauses.findLast(({ end }) => end <= next.start)?.end).trim();
    const matches = await matching(text, known, guide);
    const title = wordsIn(matches[0]?.text ?? '');
    const isBare = wordsIn(undated(text, guide)).every(
      (word) => title.includes(word) || cues.bare.test(word),
    );
    parts.push({ text, matches, bare: groups.length > 1 && isBare });
  }
  return parts;
}

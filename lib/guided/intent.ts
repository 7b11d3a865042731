/** What a request wants, and whether that is sure enough to act on. */
import { TRIP_GRAMMARS } from '../quick/trip-grammar';
import type { Todo } from '../todos/schema';
import { changeIn } from './changes';
import { type Guide, likeliest } from './guide';
import { isLikely, isNamed, namingWords } from './likeness';
import { readNewDate } from './new-date';
import { shortened } from './pick';
import { intentInstructions, intentQuestion, LABELS } from './prompts/intent';
import { type Intent, isEdit, labelOf, type Part, type Request, type Thread } from './requests';
import { undated } from './text';
import { weigh, WRITES } from './weigh';

/** The weighed odds that a write needs; the model's own that it needs too; and those that need no help from the words. */
const ODDS = { sure: 0.55, backed: 0.15, plain: 0.9 };

/** What the words settle by themselves. */
function plainIntent(
  { text }: Part,
  namesNothing: boolean,
  { last, shown, request }: Thread,
  guide: Guide,
): Intent | undefined {
  const { cues, language } = guide;
  if (cues.facts.recall.test(text)) return 'remember';
  // What follows "To-do:" is a title, however it reads.
  const [order = ''] = text.split(/[:：](?!\d)/);
  if (cues.holdsBack.test(order) || cues.question.test(order)) return undefined;
  if (cues.undoes.test(text) && namingWords(text.replace(cues.undoes, '')).length === 0) return 'undo';
  if (cues.adds.test(text)) return cues.intents.remember?.test(text) ? undefined : 'add';
  if (TRIP_GRAMMARS[language].plan.test(text)) return 'trip';
  const isAboutTodo = shown.length === 1 && last !== 'weather' && last !== 'trip';
  const isOnlyDate = namesNothing && readNewDate(text, guide) && !cues.every.test(text);
  if (!isAboutTodo || !isOnlyDate || cues.past.test(text) || cues.intents.delete?.test(text))
    return undefined;
  // After a question about the list, "what about Friday" is another, unless Errand had asked "To when?".
  const moves = [cues.intents.move, cues.move.amount].some(
    (cue) => cue?.test(text) || cue?.test(request ?? ''),
  );
  return last === 'show' && !moves ? 'show' : 'move';
}

/** The to-do that the model is told of. */
function subjectOf(
  { text, matches: [best] }: Part,
  namesNothing: boolean,
  { shown }: Thread,
  guide: Guide,
): Todo | undefined {
  const { cues } = guide;
  if (isNamed(best)) return best?.row;
  const nth = shown[cues.ordinals.findIndex((ordinal) => ordinal.test(text))];
  const it = shown.length === 1 && (namesNothing || cues.it.test(text)) ? shown[0] : undefined;
  // A date and a few words are mostly a new to-do, and naming a like one would only mislead the model.
  const isFragment =
    readNewDate(text, guide) && ![cues.past, cues.stored, cues.intents.move].some((cue) => cue?.test(text));
  return nth ?? it ?? (isLikely(best) && !isFragment ? best?.row : undefined);
}

/** Odds that are left over once the model's answer is ruled out say little. `own` is what the model itself gave. */
function isBacked(intent: Intent, own: number, { text, matches: [best] }: Part, { cues }: Guide): boolean {
  const isCued = cues.intents[intent]?.test(text) ?? false;
  if (intent === 'add') return own >= ODDS.backed / (isCued ? 2 : 1);
  if (intent !== 'done') return isCued || own >= ODDS.backed;
  if (cues.someoneElse.test(text)) return false;
  const namesJustIt = isNamed(best) && best?.extra.length === 0;
  return isCued || own >= ODDS.plain || (cues.past.test(text) && (own >= ODDS.backed || namesJustIt));
}

export async function requestOf(part: Part, thread: Thread, guide: Guide): Promise<Request> {
  const { cues, language } = guide;
  const { text, matches } = part;
  const namesNothing = namingWords(undated(readNewDate(text, guide)?.subject ?? text, guide)).length === 0;
  const plain = plainIntent(part, namesNothing && !isNamed(matches[0]), thread, guide);
  if (plain) return { ...part, intent: plain, sure: true };

  const subject = subjectOf(part, namesNothing, thread, guide);
  const odds = await guide.ask({
    instructions: intentInstructions(language),
    question: intentQuestion(text, subject && shortened(subject.title)),
    answers: LABELS.map((label) => ` ${label}`),
  });
  const weighed = weigh(odds, part, subject, thread, guide);
  const { option: label, odds: share } = likeliest(LABELS, weighed);
  const writing = WRITES.reduce((sum, each) => sum + (weighed[LABELS.indexOf(each)] ?? 0), 0);
  if (WRITES.includes(label) && writing < ODDS.sure) return { ...part, intent: 'remark', sure: true };

  const before = cues.likewise.test(text) && isEdit(thread.last) ? thread.last : undefined;
  const sameChange = before && labelOf(before) === 'change' ? before : undefined;
  const intent = label === 'change' ? (changeIn(text, subject, guide) ?? sameChange ?? 'move') : label;
  // "Pay gas bill by Thursday" is not a new date for "Pay water bill".
  const [best] = matches;
  const differs =
    best &&
    best.extra.length > 0 &&
    best.missing.length > 0 &&
    !cues.it.test(text) &&
    !cues.stored.test(text);
  const isNew =
    (odds[LABELS.indexOf('add')] ?? 0) >= ODDS.backed &&
    !cues.intents.move?.test(text) &&
    !cues.every.test(text);
  if (intent === 'move' && differs && isNew) return { ...part, intent: 'add', sure: true };
  const backed = intent === before || isBacked(intent, odds[LABELS.indexOf(label)] ?? 0, part, guide);
  return { ...part, intent, sure: share >= ODDS.sure && backed, shared: before && thread.request };
}

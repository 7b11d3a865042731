/** The model's odds for what a request wants, weighed against what code can tell from the words. */
import { takeWhen } from '../quick/dates';
import { readTrip } from '../quick/trip-request';
import type { Todo } from '../todos/schema';
import { changeIn } from './changes';
import type { Guide } from './guide';
import { byWords, isNamed, namingWords } from './likeness';
import { type Label, LABELS } from './prompts/intent';
import { type Intent, isEdit, labelOf, type Part, type Thread } from './requests';
import { clausesOf } from './text';

export const WRITES: Label[] = ['add', 'done', 'change', 'delete', 'remember', 'forget'];
const NEED_A_CUE: Label[] = ['weather', 'trip', 'forget', 'remember', 'show'];

const [FOR, AGAINST] = [4, 0.2];
/** A server gives all the odds to one answer, which the words may rule out. */
const FLOOR = 0.003;

/** If the first holds, the odds of the labels are multiplied by the factor. */
type Evidence = [holds: unknown, factor: number, ...labels: Label[]];

/** "Thought I never would, but I changed the sheets." */
function endsDone(clauses: string[], subject: Todo | undefined, { cues }: Guide): boolean {
  const end = clauses.at(-1) ?? '';
  if (!subject || cues.unfinished.test(end)) return false;
  if (cues.it.test(end)) return cues.intents.done?.test(end) ?? false;
  return cues.past.test(end) && byWords(end, subject.title).missing.length === 0;
}

function evidence(
  { text, matches: [best] }: Part,
  subject: Todo | undefined,
  { last, shown }: Thread,
  guide: Guide,
): Evidence[] {
  const { cues } = guide;
  const says = (cue?: RegExp) => cue?.test(text);
  const cued = (intent: Intent | Label) => says(cues.intents[intent]);
  const [isQuestion, isPast, isDenial] = [cues.question, cues.past, cues.denies].map(says);
  const { spans } = takeWhen(text, guide).when;
  const clauses = clausesOf(text, guide);
  const change = changeIn(text, subject, guide);
  // "Don't delete it, just make it low priority."
  const stillChanges = changeIn(
    clauses.filter((each) => !cues.holdsBack.test(each)).join(', '),
    subject,
    guide,
  );
  const hasSubject = subject || says(cues.every) || (shown.length > 0 && namingWords(text).length < 2);
  const isOpen = isNamed(best) && !best?.row.done;
  const isOnlyStored = (isNamed(best) && best?.extra.length === 0) || says(cues.it) || says(cues.stored);
  const hasOwnVerb = Object.values(cues.intents).some(says);

  return [
    ...LABELS.map((label): Evidence => [cued(label), FOR, label]),
    ...NEED_A_CUE.map((label): Evidence => [!cued(label) && !isQuestion, AGAINST, label]),
    [last && says(cues.likewise), hasOwnVerb ? FOR : 1 / FLOOR, labelOf(last ?? 'chat')],

    [isQuestion, 0, ...WRITES],
    [says(cues.holdsBack), 0, ...WRITES.filter((label) => label !== 'change' || !stillChanges)],
    [says(cues.someoneElse), AGAINST / FOR, 'done', 'delete'],
    [isDenial || says(cues.someoneElse) || says(cues.holdsBack), FOR, 'remark'],

    [isPast && !cued('add') && spans.every(({ kind }) => kind === 'time'), AGAINST ** 3, 'add'],
    [isNamed(best) && says(cues.stored), AGAINST ** 2, 'add'],
    [isOpen && best?.missing.length === 0, AGAINST, 'add'],
    [isOpen && isDenial && !cued('add'), 0, 'add'],

    [says(cues.ticks), FOR * FOR, 'done'],
    [isPast && subject && !says(cues.unfinished), FOR / 2, 'done'],
    [says(cues.unfinished) && !endsDone(clauses, subject, guide), 0, 'done'],

    [cued('delete'), subject && cues.intents.delete?.test(subject.title) ? AGAINST ** 2 : FOR, 'delete'],
    [change && says(cues.field), AGAINST ** 4, 'delete'],
    [!cued('delete') && !says(cues.cancels), AGAINST, 'delete'],

    [change && hasSubject && cued(change), FOR, 'change'],
    [change === 'reopen' || says(cues.move.undated) || says(cues.move.untimed), FOR * FOR, 'change'],
    [!change && !(isEdit(last) && says(cues.likewise)), cued('move') ? AGAINST : AGAINST ** 3, 'change'],
    [!hasSubject && best?.meaning !== undefined, AGAINST, 'change'],
    [!isOnlyStored && !cued('move') && spans.length > 0, AGAINST, 'change'],

    [subject && (isDenial || isPast) && !isQuestion, AGAINST, 'show'],
    [cued('remember') && spans.length === 0 && !cued('add'), FOR, 'remember'],
    [cued('research'), FOR ** 3, 'research'],
    [says(cues.forecast) || (cued('weather') && isQuestion), FOR, 'weather'],
    [cued('trip') && readTrip(text, guide).radiusKm, FOR * FOR, 'trip'],
    [last === 'trip' && [cues.trip.slow, cues.trip.fast, cues.trip.tooSlow].some(says), FOR * FOR, 'trip'],
  ];
}

/** `odds` and the result are in the order of `LABELS`, and each sums to 1. */
export function weigh(odds: number[], ...about: Parameters<typeof evidence>): number[] {
  const found = evidence(...about).filter(([holds]) => holds);
  const weights = LABELS.map((label, index) =>
    found.reduce(
      (weight, [, factor, ...labels]) => (labels.includes(label) ? weight * factor : weight),
      (odds[index] ?? 0) + FLOOR * (label === 'remark' ? FOR : 1),
    ),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

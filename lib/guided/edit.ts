import { nowIn } from '../dates/now';
import { wordsIn } from '../quick/match';
import type { Todo } from '../todos/schema';
import { buttonFor } from './buttons';
import { readEdit } from './changes';
import { type Ask, Doubt, type Guide, type Reply } from './guide';
import { byWords, namingWords } from './likeness';
import { shortened } from './pick';
import { FINISHED_ANSWERS, finishedInstructions, finishedQuestion } from './prompts/finished';
import type { Request } from './requests';
import { showing } from './show';
import { withIds } from './sql';
import { undated } from './text';
import { which } from './which';
import type { Meant } from './whole-class';
import { closing, line, quoted } from './wording';

const DONE = { unlikely: 0.15, likely: 0.4 };

/** A delete needs words that ask for one, and that are not the to-do's own: "Cancel the paper". */
function asksToDelete({ text, ids }: Request, rows: Todo[], { cues }: Guide): boolean {
  const own = new Set(rows.flatMap(({ title }) => wordsIn(title)));
  const says = (cue?: RegExp) => wordsIn(cue?.exec(text)?.[0] ?? '').some((word) => !own.has(word));
  if (ids) return true;
  if (says(cues.field)) return false;
  if (says(cues.intents.delete)) return true;
  return says(cues.cancels) && namingWords(text).every((word) => own.has(word));
}

/** "Booked the dentist" does not end a visit that is still to come. */
function isStillToCome({ intent, text, ids }: Request, rows: Todo[], { cues, owner }: Guide): boolean {
  const today = nowIn(owner.timeZone).toPlainDate().toString();
  const verb = cues.arranges.exec(text)?.[0];
  if (intent !== 'done' || ids || !verb || cues.ticks.test(text)) return false;
  return rows.some(
    ({ title, dueDate, dueTime }) => dueTime && (dueDate ?? '') > today && byWords(verb, title).words === 0,
  );
}

/** "The post office had closed" names a to-do and is in the past, so words beyond the title get a second look. */
async function oddsOfDone(
  { intent, text, ids, bare }: Request,
  rows: Todo[],
  ask: Ask,
  guide: Guide,
): Promise<number> {
  const [todo] = rows;
  if (intent !== 'done' || !todo || rows.length > 1 || ids || bare || guide.cues.ticks.test(text)) return 1;
  if (byWords(undated(text, guide), todo.title).extra.length === 0) return 1;
  const [done = 0] = await ask({
    instructions: finishedInstructions(guide.language),
    question: finishedQuestion(text, shortened(todo.title)),
    answers: FINISHED_ANSWERS,
  });
  return done;
}

function question(request: Request, { rows, sure, where }: Meant, guide: Guide): Doubt {
  const { intent } = request;
  const [first] = rows;
  if (!first) return new Doubt({ text: line(guide, where ? 'noneSuch' : 'notFound') });
  const together = rows.length > 1 && (sure || where);
  const choices = (together ? [rows] : rows.map((row) => [row])).map((some) =>
    buttonFor(request, some, guide),
  );
  const text = together
    ? line(guide, 'confirm', {
        intent,
        title: rows.map(({ title }) => quoted(title)).join(guide.language === 'zh' ? '、' : ', '),
      })
    : line(guide, rows.length > 1 ? 'whichOne' : 'confirm', { intent, title: quoted(first.title) });
  return new Doubt({ text, choices });
}

export async function edit(request: Request, guide: Guide): Promise<Reply> {
  const { intent, text, shared } = request;
  const own = readEdit(intent, text, guide);
  const change = own ?? (shared === undefined ? undefined : readEdit(intent, shared, guide));

  const call = await guide.call(
    'todo',
    { crud: intent === 'delete' ? 'd' : 'u', request: text },
    async (ask) => {
      const meant = await which(request, own?.subject ?? text, ask, guide);
      const { rows, where = withIds(rows) } = meant;
      if (!meant.sure || rows.length === 0) throw question(request, meant, guide);
      if (intent === 'delete') {
        if (request.sure && asksToDelete({ ...request, text: `${text} ${shared ?? ''}` }, rows, guide))
          return `DELETE FROM todos WHERE ${where}`;
        throw question(request, meant, guide);
      }
      const sets = new Set(rows.map((row) => change?.set(row)));
      const [set] = sets;
      // The card makes these the to-dos that the answer is about.
      if (!set || sets.size > 1)
        throw new Doubt({
          call: await showing(rows, text, guide),
          text: line(guide, 'changeHow', { intent }),
        });
      const odds = await oddsOfDone(request, rows, ask, guide);
      if (odds < DONE.unlikely) throw new Doubt({ text: line(guide, 'leftAlone') });
      if (!request.sure || odds < DONE.likely || isStillToCome(request, rows, guide))
        throw question(request, meant, guide);
      return `UPDATE todos SET ${set} WHERE ${where}`;
    },
  );
  return { call, text: closing(call, guide) };
}

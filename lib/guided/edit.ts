import { wordsIn } from '../quick/match';
import type { Todo } from '../todos/schema';
import { buttonFor } from './buttons';
import { readEdit } from './changes';
import { Doubt, type Guide, type Reply } from './guide';
import { namingWords } from './likeness';
import type { Request } from './requests';
import { showing } from './show';
import { withIds } from './sql';
import { which } from './which';
import type { Meant } from './whole-class';
import { closing, line, quoted } from './wording';

/** A delete needs words that ask for one, and that are not the to-do's own: "Cancel the paper". */
function asksToDelete({ text, ids }: Request, rows: Todo[], { cues }: Guide): boolean {
  const own = new Set(rows.flatMap(({ title }) => wordsIn(title)));
  const says = (cue?: RegExp) => wordsIn(cue?.exec(text)?.[0] ?? '').some((word) => !own.has(word));
  if (ids || says(cues.intents.delete)) return true;
  return says(cues.cancels) && namingWords(text).every((word) => own.has(word));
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
      if (!request.sure) throw question(request, meant, guide);
      return `UPDATE todos SET ${set} WHERE ${where}`;
    },
  );
  return { call, text: closing(call, guide) };
}

/** Questions about the list. The reply says what was looked for, so that a question half understood shows as such. */
import { nowIn } from '../dates/now';
import { GRAMMARS } from '../quick/read';
import { lastShown } from '../quick/receipts';
import type { Todo } from '../todos/schema';
import { type Filter, narrows, readFilter, whereOf } from './filter';
import type { Guide, Reply } from './guide';
import { isLikely, isNamed, namingWords } from './likeness';
import { pick, rivalsOf } from './pick';
import { matching, type Request } from './requests';
import { withIds } from './sql';
import { blanked, hiding, withoutPossessives } from './text';
import { closing, dueOf, line, quoted } from './wording';

const select = (where: string, request: string, guide: Guide) =>
  guide.call('todo', { crud: 'r', request }, () => `SELECT * FROM todos WHERE ${where} ORDER BY due_at, id`);

export const showing = (rows: { id: number }[], request: string, guide: Guide) =>
  select(withIds(rows), request, guide);

function described({ state, days, overdue, undated, tag, priority }: Filter, guide: Guide): string {
  const [first, last] =
    days?.map((dueDate) => dueOf({ dueDate, dueTime: null, timeZone: null }, guide)) ?? [];
  return [
    line(guide, 'state', { state: state ?? 'open' }),
    first === last ? first : `${first} – ${last}`,
    overdue && line(guide, 'overdue'),
    undated && line(guide, 'undated'),
    tag && quoted(`#${tag}`),
    priority && line(guide, 'priority', { priority }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The to-dos that a question names, if it names any. */
async function askedAbout(
  topic: string,
  isNarrowed: boolean,
  { text, matches: all }: Request,
  guide: Guide,
): Promise<Todo[]> {
  const matches = await matching(
    topic,
    all.map(({ row }) => row),
    guide,
  );
  const [best] = matches;
  if (!best) return [];
  const about = guide.cues.about.exec(text)?.groups?.topic?.toLowerCase();
  const holding = all.filter((match) => about && !match.row.done && match.text.toLowerCase().includes(about));
  if (holding.length > 0) return holding.map(({ row }) => row);
  if (isNamed(best) && (!isNarrowed || (best.shared.length > 0 && best.words > 1)))
    return rivalsOf(best, matches).map(({ row }) => row);
  if (
    namingWords(topic).length === 0 ||
    guide.cues.filters.count.test(text) ||
    ((isNarrowed || best.meaning !== undefined) && !isLikely(best))
  )
    return [];
  const { rows, sure } = await pick(topic, matches, guide.ask, guide);
  return sure || (!isNarrowed && isLikely(best)) ? rows : [];
}

/** Undefined if it turns out not to be about the list. */
export async function show(request: Request, guide: Guide): Promise<Reply | undefined> {
  const { text } = request;
  const { cues, language, owner } = guide;
  const { filter, rest } = await readFilter(withoutPossessives(text), guide);
  const topic = blanked(hiding(hiding(rest, GRAMMARS[language].listWords), cues.filters.count));
  const isIt = cues.it.test(text) && !narrows(filter) && namingWords(topic).length === 0;
  const rows = isIt
    ? (await lastShown(guide)).map((id) => ({ id }))
    : await askedAbout(topic, narrows(filter), request, guide);

  const isGeneral = rows.length === 0 && !narrows(filter) && namingWords(topic).length > 0;
  if (isGeneral && !cues.intents.show?.test(text)) return undefined;

  // As in the panel, what is overdue is also for today.
  const fromToday = !filter.state && filter.days?.[0] === nowIn(owner.timeZone).toPlainDate().toString();
  const where = fromToday
    ? `${whereOf({ ...filter, days: undefined })} AND due_date <= '${filter.days?.[1]}'`
    : whereOf(filter);
  const call = await select(rows.length > 0 ? withIds(rows) : where, text, guide);
  if (call.output.status !== 'read') return { call, text: closing(call, guide) };

  const { items = [], more } = call.output;
  const [only] = items;
  if (rows.length === 0) {
    const listed = line(guide, 'listed', {
      what: described(filter, guide),
      count: items.length,
      more: String(more),
    });
    return { call, text: listed };
  }
  if (!only || items.length > 1) return { call, text: line(guide, 'matching', { count: items.length }) };
  const due = dueOf(only, guide) || 'none';
  return { call, text: line(guide, 'status', { title: quoted(only.title), done: String(only.done), due }) };
}

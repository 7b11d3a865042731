import { lastShown } from '../quick/receipts';
import { runRead } from '../sql/run';
import { getTodos } from '../todos/list';
import type { Todo } from '../todos/schema';
import { narrows, readFilter, whereOf } from './filter';
import type { Guide } from './guide';
import { isNamed, namingWords } from './likeness';
import { type Picked, rivalsOf } from './pick';
import { matching, type Request } from './requests';
import { blanked, clausesOf, hiding } from './text';

export interface Meant extends Picked<Todo> {
  /** For a class of to-dos, of which `rows` are the first. */
  where?: string;
}

/** "All of tomorrow's", "the overdue ones". A word that might narrow the class, and was not read, leaves it in doubt. */
export async function wholeClass(
  { intent }: Request,
  subject: string,
  known: Todo[],
  guide: Guide,
): Promise<Meant | undefined> {
  const { cues, owner } = guide;
  const spared = cues.except.exec(subject)?.groups?.spared;
  const text = blanked(hiding(subject, cues.except));
  // In "mark all of today's done", the last word is what to do.
  const words = intent === 'delete' || intent === 'reopen' ? text : blanked(hiding(text, cues.filters.done));
  const clause = clausesOf(words, guide).find((each) => cues.every.test(each));
  if (!clause) return undefined;

  const [own, whole] = [await readFilter(clause, guide), await readFilter(words, guide)];
  const { filter } = narrows(own.filter) && !whole.filter.state ? own : whole;
  const isEverything = cues.everything.test(clause) && !isNamed((await matching(words, known, guide))[0]);
  const unread = namingWords(own.rest);
  if (
    !narrows(filter) &&
    (!isEverything || unread.length > 0 || ((await lastShown(guide)).length > 0 && cues.several.test(clause)))
  )
    return undefined;
  if (unread.length > 0 && isNamed((await matching(own.rest, known, guide))[0])) return undefined;

  const kept: number[] = [];
  for (const name of clausesOf(spared ?? '', guide)) {
    const matches = await matching(name, known, guide);
    const [best] = matches;
    if (!best || !isNamed(best)) return { rows: [], sure: false };
    kept.push(...rivalsOf(best, matches).map(({ row }) => row.id));
  }
  const state = intent === 'reopen' ? 'done' : filter.state;
  const where =
    whereOf({ ...filter, state }) + (kept.length > 0 ? ` AND id NOT IN (${kept.join(', ')})` : '');
  const found = await runRead(owner, `SELECT id FROM todos WHERE ${where} ORDER BY due_at, id`);
  const rows = await getTodos(
    owner,
    found.rows.map(({ id }) => Number(id)),
  );
  // "All done" may be about less than the whole list.
  const isBareAll = !narrows(filter) && intent !== 'delete';
  return { rows, where, sure: unread.length === 0 && !isBareAll };
}

/** The class of to-dos that some words describe: "tomorrow's", "overdue", "tagged work". */
import { Temporal } from 'temporal-polyfill';
import { takeDays } from '../quick/dates';
import { wordsIn } from '../quick/match';
import { GRAMMARS } from '../quick/read';
import { listTags } from '../todos/list';
import type { Todo } from '../todos/schema';
import type { Guide } from './guide';
import { literal } from './sql';
import { blanked, hiding } from './text';

export interface Filter {
  state?: 'done' | 'any';
  /** The first and the last. */
  days?: [string, string];
  overdue?: boolean;
  undated?: boolean;
  tag?: string;
  priority?: Todo['priority'];
}

export const priorityIn = (text: string, { cues: { priorities } }: Guide) =>
  (['low', 'normal', 'high'] as const).find((level) => priorities[level].test(text));

export const narrows = (filter: Filter): boolean => Object.values(filter).some(Boolean);

export async function readFilter(text: string, guide: Guide): Promise<{ filter: Filter; rest: string }> {
  const { filters } = guide.cues;
  let rest = text;
  function take(words: RegExp): boolean {
    const before = rest;
    rest = blanked(hiding(rest, words));
    return rest !== before;
  }
  const state = take(filters.anyState) ? 'any' : take(filters.done) ? 'done' : undefined;
  const [overdue, undated] = [take(filters.overdue), take(filters.undated)];
  const priority = priorityIn(rest, guide);

  const said = wordsIn(rest).join(' ');
  const known = (await listTags(guide.owner)).find((tag) =>
    ` ${said} `.includes(` ${wordsIn(tag).join(' ')} `),
  );
  const tag = known ?? GRAMMARS[guide.language].tag.exec(rest)?.groups?.tag;
  if (tag)
    rest = rest
      .toLowerCase()
      .replace(tag.toLowerCase(), ' ')
      .replace(/#|标签/, ' ');

  const { date, days, rest: left } = takeDays(rest, guide);
  const last =
    date &&
    Temporal.PlainDate.from(date)
      .add({ days: days - 1 })
      .toString();
  return {
    filter: { state, days: date && last ? [date, last] : undefined, overdue, undated, tag, priority },
    rest: left,
  };
}

/** Done to-dos go by the day on which they were done. */
export function whereOf({ state, days, overdue, undated, tag, priority }: Filter): string {
  const day = state === 'done' ? 'completed_at::date' : 'due_date';
  const [first = '', last = ''] = days?.map(literal) ?? [];
  const conditions = [
    state !== 'any' && (state ? 'done' : 'NOT done'),
    days && (first === last ? `${day} = ${first}` : `${day} BETWEEN ${first} AND ${last}`),
    overdue && 'due_at < now()',
    undated && 'due_date IS NULL',
    tag && `${literal(tag)} = ANY (tags)`,
    priority && `priority = ${literal(priority)}`,
  ];
  return conditions.filter(Boolean).join(' AND ') || 'true';
}

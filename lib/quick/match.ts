import { and, not, sql } from 'drizzle-orm';
import { todos } from '@/db/schema/todos';
import type { Owner } from '../settings/schema';
import { selectTodos } from '../todos/list';
import type { Todo } from '../todos/schema';

const COMPARED = 200;
const SMALL = /^(?:a|an|the|my|our|some|to|of|for|on|at|with|s|task|todo|item|[我的了把已经经完好过个])$/;
const PRESENT = new Map(
  'bought:buy paid:pay sent:send took:take made:make got:get went:go wrote:write fed:feed met:meet sold:sell gave:give rang:ring found:find saw:see told:tell hung:hang swept:sweep built:build ran:run'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** Always the start of the word, so that Postgres can look for it. */
export function stemOf(word: string): string {
  const root = (PRESENT.get(word) ?? word).replace(/(?<=..)(?:ing|i?ed)$|(?<=...)(?:i?es|(?<!s)s|e|y)$/, '');
  return root.replace(/(?<=.(\D))\1$/, '');
}

/** Chinese goes by its characters, whose order changes: 买牛奶, 牛奶买了. */
export const wordsIn = (text: string): string[] => [
  ...new Set(text.toLowerCase().match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu)),
];

const wordsOf = (text: string) => [
  ...new Set(
    wordsIn(text)
      .filter((word) => !SMALL.test(word))
      .map(stemOf),
  ),
];

/** The open to-dos whose titles have just these words, all of them and more, or at least half of them. */
export async function matchTitles(
  owner: Owner,
  text: string,
): Promise<Record<'same' | 'wider' | 'near', Todo[]>> {
  const words = wordsOf(text);
  const hits = sql<number>`(SELECT count(*) FROM unnest(${sql.param(words)}::text[]) word WHERE strpos(lower(${todos.title}), word) > 0)`;
  const closest = sql<number>`length(${todos.title}) - 1000 * ${hits}`;
  const found = await selectTodos(owner, and(not(todos.done), sql`${hits} > 0`), COMPARED, closest);

  const matches = { same: [] as Todo[], wider: [] as Todo[], near: [] as Todo[] };
  for (const { todo } of found) {
    const title = wordsOf(todo.title);
    const shared = words.filter((word) => title.includes(word)).length;
    if (shared === words.length) matches[shared === title.length ? 'same' : 'wider'].push(todo);
    else if (shared * 2 >= words.length) matches.near.push(todo);
  }
  return matches;
}

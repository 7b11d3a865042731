import { createHash } from 'node:crypto';
import type { ImportedTodo } from '../import-report';

/** A to-do on its way in, with the marks by which a later import will know it. */
export interface Arrival {
  todo: ImportedTodo;
  fingerprints: string[];
  /** Whether the file says when it was created. */
  dated: boolean;
  /** The rest of a series, which our own export writes beside a moved occurrence. One to-do stands for both. */
  sequel?: boolean;
}

export const fingerprint = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);

/** How an export is known in the account that it came from. To the second, which is all that iCalendar keeps. */
export const birthmark = (title: string, createdAt: Date | string): string =>
  `${Math.floor(new Date(createdAt).getTime() / 1000)} ${title}`;

/** Each to-do that is there stands for one arrival, so that two identical rows stay two. */
export function notYetThere(arrivals: Arrival[], there: string[][]): Arrival[] {
  const holders = new Map<string, number[]>();
  for (const [holder, marks] of there.entries())
    for (const mark of marks) if (!holders.get(mark)?.push(holder)) holders.set(mark, [holder]);

  const taken = new Set<number>();
  function take(mark: string): boolean {
    const waiting = holders.get(mark) ?? [];
    for (let holder = waiting.pop(); holder !== undefined; holder = waiting.pop()) {
      if (taken.has(holder)) continue;
      taken.add(holder);
      return true;
    }
    return false;
  }
  const exported = new Set<string>();
  function isOwnExport({ todo, dated, sequel }: Arrival): boolean {
    if (!dated) return false;
    const mark = birthmark(todo.title, todo.createdAt);
    const isThere = (sequel === true && exported.has(mark)) || take(mark);
    if (isThere) exported.add(mark);
    return isThere;
  }
  return arrivals.filter(({ fingerprints }) => !fingerprints.some(take)).filter((each) => !isOwnExport(each));
}

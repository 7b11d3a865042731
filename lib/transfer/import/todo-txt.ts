import { leftOut, type Task } from './entry';
import type { Line } from './lines';

const DAY = String.raw`(\d{4}-\d\d-\d\d)\s+`;
const OPENING = new RegExp(
  String.raw`^(?:(x)\s+(?:\(([A-Z])\)\s+)?(?:${DAY})?)?(?:\(([A-Z])\)\s+)?(?:${DAY})?`,
);
const TAG = /^[+@](?=.*\p{L})(.+)$/u;
const PAIR = /^(due|rec|pri|created|t|h|pm):(\S+)$/i;
const FREQUENCIES: Record<string, string> = { d: 'DAILY', w: 'WEEKLY', m: 'MONTHLY', y: 'YEARLY' };

const SIGN = /^(x |\([A-Z]\) |\d{4}-\d\d-\d\d )|(^|\s)(\+\p{L}|(due|rec):\S)/u;

/** A plain list mentions @someone now and then, so contexts alone count only when they are the habit. */
export const isTodoTxt = (lines: Line[]) =>
  lines.some(({ text }) => SIGN.test(text)) ||
  lines.filter(({ text }) => /\s@\p{L}/u.test(text)).length * 2 >= lines.length;

/** "2w", "+1m", or "1b" for every working day. */
function ruleOf(rec: string | undefined): string | undefined {
  const [, count = '1', unit = ''] = /^\+?(\d+)?([dwmyb])$/.exec(rec?.toLowerCase() ?? '') ?? [];
  if (unit === 'b' && count === '1') return 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR';
  const frequency = FREQUENCIES[unit];
  return frequency ? `FREQ=${frequency}${count === '1' ? '' : `;INTERVAL=${count}`}` : rec;
}

function priorityOf(letter = 'B'): Task['priority'] {
  if (/a/i.test(letter)) return 'high';
  return /b/i.test(letter) ? 'normal' : 'low';
}

export function* readTodoTxt(lines: Line[]): Generator<Task> {
  for (const { line, text } of lines) {
    const [opening = '', done, earlyRank, completed, rank, created] = OPENING.exec(text.trim()) ?? [];
    const words = text.trim().slice(opening.length).split(/\s+/);
    const pairs = new Map(
      words.map((word) => PAIR.exec(word)).map((pair) => [pair?.[1]?.toLowerCase(), pair?.[2]]),
    );
    const rest = words.filter((word) => !PAIR.test(word));
    const overruled = words.filter((word) => {
      const [, key = '', value] = /^(due|rec|pri|created):(\S+)$/i.exec(word) ?? [];
      return value !== pairs.get(key.toLowerCase());
    });
    // Without a plus, it counts from the day of completion.
    const loose = /^\d*[dwmyb]$/i.test(pairs.get('rec') ?? '');
    yield {
      line,
      title: rest.filter((word) => !TAG.test(word)).join(' ') || rest.join(' '),
      // Errand has no field for these.
      notes: [words.filter((word) => /^(t|h|pm):\S/i.test(word)).join(' ')],
      done: done !== undefined,
      priority: priorityOf(earlyRank ?? rank ?? pairs.get('pri')),
      tags: rest.flatMap((word) => TAG.exec(word)?.[1] ?? []),
      due: pairs.get('due'),
      repeat: ruleOf(pairs.get('rec')),
      created: created ?? pairs.get('created'),
      completed,
      warnings: [...overruled.map(leftOut), ...(loose ? [{ kind: 'fromCompletion' as const }] : [])],
    };
  }
}

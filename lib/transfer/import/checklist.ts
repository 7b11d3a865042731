import { type Entry, outline, type Task } from './entry';
import type { Line } from './lines';

const ITEM =
  /^(\s*)(?:(?:[-*+]|\d{1,5}[.)])(?:\s+|$|(?=\[))|[•·]\s*|\d{1,5}、\s*)?(?:\[([ xX✓√-]?)\](?!\()|([☐☑☒✅✓✔□])\uFE0F?)?\s*/;
const HEADING = /^#{1,6}\s+(.*)/;
const RULE = /^\s*([-*_=] ?){3,80}$|^\s*```/;
const DUE = /(?:📅 ?|\bdue:)(\d\S*)/iu;

function itemOf(text: string) {
  const [opening = '', indent = '', box, symbol] = ITEM.exec(text) ?? [];
  return {
    depth: indent.replaceAll('\t', '    ').length,
    marked: opening.trim() !== '',
    boxed: (box ?? symbol) !== undefined,
    done: /[^ ☐□]/.test(box ?? symbol ?? ''),
    cancelled: box === '-',
    words: text.slice(opening.length),
  };
}

/** Whether the items have bullets or boxes. Otherwise every line is one. */
export function isMarkedList(lines: Line[]): boolean {
  const items = lines.filter(({ text }) => !HEADING.test(text)).map(({ text }) => itemOf(text));
  return items.some(({ boxed }) => boxed) || items.filter(({ marked }) => marked).length * 2 >= items.length;
}

export function* readChecklist(lines: Line[]): Generator<Entry> {
  const needsMark = isMarkedList(lines);
  let parentAt = outline();
  let heading = '';
  let task: Task | undefined;
  for (const { line, text } of lines.filter(({ text }) => !RULE.test(text))) {
    const { depth, marked, done, cancelled, words } = itemOf(text);
    if (HEADING.test(text)) {
      [heading, task, parentAt] = [text.replace(HEADING, '$1'), undefined, outline()];
    } else if (marked || !needsMark) {
      const title = words.replace(DUE, '').trim();
      task = {
        line,
        title,
        done,
        tags: [heading],
        parent: parentAt(depth, title),
        due: DUE.exec(words)?.[1],
        warnings: cancelled ? [{ kind: 'cancelled' }] : [],
      };
      yield task;
    } else if (task && depth > 0) {
      (task.notes ??= []).push(words);
    } else {
      yield { line, skip: { kind: 'notATask', value: words } };
    }
  }
}

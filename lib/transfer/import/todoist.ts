import { type Entry, leftOut, outline, splitTags, type Task } from './entry';
import type { Header, Table } from './table';
import { unreadCells } from './unread-cells';

export const isTodoist = ({ names }: Header) =>
  ['type', 'content'].every((name) => names.includes(name)) &&
  (names.includes('indent') || names.includes('priority'));

const READ = 'type content description priority indent date timezone deadline labels';
const LAYOUT = 'author datelang deadlinelang durationunit iscollapsed';

const LABEL = /(?:^|\s)@([^\s@]+)/g;

/** A file is one project, and is named after it: "Home [2203306141].csv". */
const projectOf = (fileName: string) =>
  fileName.replace(/^.*[/\\]|\.\w+$/g, '').replace(/( ?\[\w+\])?( ?\(\d+\))?$/, '');

/** A comment holds its attachment as JSON, of which the address is what is worth keeping. */
const withAddresses = (comment: string) =>
  comment.replace(/\[\[file ?(\{.{0,5000}?\})\]\]/g, (whole, file: string) => {
    const address = /"(?:file_)?url": ?"([^"]+)"/.exec(file)?.[1]?.replaceAll('\\/', '/');
    // A link's preview only repeats the link.
    return address && comment.startsWith(address) ? '' : (address ?? whole);
  });

export function* readTodoist(table: Table, fileName: string): Generator<Entry> {
  yield* unreadCells(table, `${READ} ${LAYOUT}`.split(' '));
  const project = projectOf(fileName);
  let parentAt = outline();
  let section = '';
  let task: Task | undefined;
  for (const { line, get } of table.rows) {
    const [type, content] = [get('type').toLowerCase(), get('content')];
    if (type === 'task') {
      const title = content.replace(LABEL, '').trim() || content;
      const labels = [...content.matchAll(LABEL)].map(([, label = '']) => label);
      const [date, deadline] = [get('date'), get('deadline')];
      task = {
        line,
        title,
        notes: [get('description'), date && deadline && `Deadline: ${deadline}`],
        // In these files 1 is the most urgent and 4 is none, the reverse of Todoist's API.
        priority: /^p?[12]$/i.test(get('priority')) ? 'high' : 'normal',
        tags: [section, ...labels, ...splitTags(get('labels'))],
        project,
        parent: parentAt(Number(get('indent')) || 1, title),
        due: (date || deadline).replace(/^ev(ery)?\b!?/i, 'every'),
        zone: get('timezone'),
        // "every!" counts from the day of completion, which no RRULE can.
        warnings: /^ev(ery)?!/i.test(date) ? [{ kind: 'fromCompletion' }] : [],
      };
      yield task;
    } else if (type === 'section') {
      [section, task, parentAt] = [content, undefined, outline()];
      if (get('description')) yield { line, warn: leftOut(get('description')) };
    } else if (type === 'note' && task) {
      task.notes?.push(withAddresses(content));
    } else if (type !== 'meta') {
      yield { line, skip: { kind: 'notATask', value: content || type } };
    }
  }
}

import { type Entry, outline, splitTags, type Task } from './entry';
import type { Header, Table } from './table';

export const isTodoist = ({ names }: Header) =>
  ['type', 'content'].every((name) => names.includes(name)) &&
  (names.includes('indent') || names.includes('priority'));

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

export function* readTodoist({ rows }: Table, fileName: string): Generator<Entry> {
  const project = projectOf(fileName);
  let parentAt = outline();
  let section = '';
  let task: Task | undefined;
  for (const { line, get } of rows) {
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
        // "every!" counts from the day of completion, which no RRULE can.
        due: (date || deadline).replace(/^ev(ery)?\b!?/i, 'every'),
        zone: get('timezone'),
      };
      yield task;
    } else if (type === 'section') {
      [section, task, parentAt] = [content, undefined, outline()];
    } else if (type === 'note' && task) {
      task.notes?.push(withAddresses(content));
    } else if (type !== 'meta') {
      yield { line, skip: { kind: 'notATask', value: content || type } };
    }
  }
}

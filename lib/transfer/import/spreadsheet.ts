import { columnsOf, type Part } from './columns';
import { type Entry, leftOut, type Remark, splitTags, type Task } from './entry';
import type { Table } from './table';
import { unreadCells } from './unread-cells';

const DONE =
  /^(true|yes|y|x|1|done|completed?|finished|closed|checked|100 ?%|[✓✔√☑✅]\uFE0F?|是|已?完成|已办|已结束|已关闭)$/i;
const OPEN =
  /^(n|0 ?%?|open|to[- ]?do|new|pending|not (started|done|completed?)|incomplete|[☐□]|未(完成|开始)|待办|待处理|)$/i;
const CANCELLED = /^(cancell?ed|abandoned|已?取消|已放弃)$/i;
const HIGH = /^(high(est)?|urgent|critical|important|h|a|p?[01]|!+|最?高|紧急|重要)( priority|优先级)?$/i;
const LOW = /^(low(est)?|minor|l|c|p?[3-9]|最?低|不重要)( priority|优先级)?$/i;
const NORMAL = /^(normal|medium|med|m|b|p?2|中等?|普通|一般|正常|常规|)( priority|优先级)?$/i;
/** What people and Outlook put in a cell that has no value. */
const NOTHING = /^(none|never|no|false|null|n\/a|-+|—|无|否|不重复|0\/0\/00|1\/1\/4501)$/i;

function priorityOf(cell: string): Task['priority'] {
  if (HIGH.test(cell)) return 'high';
  if (LOW.test(cell)) return 'low';
  return NORMAL.test(cell) ? 'normal' : undefined;
}

export function* readSpreadsheet(table: Table): Generator<Entry> {
  const { header, rows } = table;
  const columns = columnsOf(header);
  const headingOf = (part: Part) => header.cells[header.names.indexOf(columns.get(part) ?? '')];
  // Under a single heading, a comma is part of the title.
  const lone = header.cells.length === 1;
  if (!lone) yield* unreadCells(table, [...columns.values()]);

  for (const { line, cells, get } of rows) {
    const text = (part: Part) => get(columns.get(part) ?? '-');
    const value = (part: Part) => text(part).replace(NOTHING, '');
    const cell = (part: Part) => `${headingOf(part)}: ${value(part)}`;
    const priority = priorityOf(value('priority'));
    const cancelled = CANCELLED.test(value('done'));
    // A "Completed" column holds either a tick or a date.
    const completed =
      value('completed') || (/\d[-/.年]\d+[-/.月]\d/.test(value('done')) ? value('done') : '');
    // A "时间" column on its own holds the day too.
    const [due, time] = columns.has('due') ? [value('due'), value('time')] : [value('time'), ''];

    const done =
      cancelled ||
      completed !== '' ||
      DONE.test(value('done')) ||
      /^(100(\.0+)? ?%?|1\.0+)$/.test(value('percent'));
    const ring = `${value('reminderDate') || (value('reminderTime') && due)} ${value('reminderTime')}`.trim();
    const rings = ring && (!columns.has('reminderOn') || DONE.test(value('reminderOn')));

    const warnings: Remark[] = [];
    if (!priority) warnings.push({ kind: 'badValue', value: cell('priority') });
    if (cancelled) warnings.push({ kind: 'cancelled' });
    if (!done && !OPEN.test(value('done'))) warnings.push(leftOut(cell('done')));
    if (!done && /[1-9]/.test(value('percent'))) warnings.push(leftOut(cell('percent')));
    yield {
      line,
      title: lone ? cells.join(header.delimiter) : text('title'),
      notes: [text('notes')],
      done,
      priority,
      tags: [value('project'), ...splitTags(value('tags'))],
      parent: value('parent'),
      due,
      time,
      zone: value('zone'),
      repeat: value('repeat'),
      alarms: rings ? [{ trigger: ring }] : [],
      created: value('created'),
      completed,
      warnings,
    };
  }
}

import { setImmediate as breathe } from 'node:timers/promises';
import { importRemarks } from '@/messages/errors/imports';
import { dayComesFirst } from '../../dates/english/written';
import { LIMITS } from '../../limits';
import { clip } from '../../text/clip';
import { storable } from '../../text/storable';
import { translate } from '../../translate';
import type { DateOrder, ImportedTodo, LineNote } from '../import-report';
import { namesSeries } from '../uid';
import { calendarFor, type Reader } from './calendar';
import { type Entry, type Remark, remembering, type Task, tooMany } from './entry';
import { type Arrival, fingerprint } from './fingerprints';
import { orderOf } from './spelled-date';
import { toTodo } from './to-todo';

const QUOTED_CHARACTERS = 120;

/** One order holds for the whole file, so a single 25/12 settles every 03/04. */
function findOrder(tasks: Task[]) {
  const shown = new Set<DateOrder>();
  let doubtful: { line: number; value: string } | null = null;
  for (const { line, due, created, completed, repeatStart, start, alarms = [] } of tasks) {
    for (const value of [
      due,
      created,
      completed,
      repeatStart,
      start,
      ...alarms.map(({ trigger }) => trigger),
    ]) {
      const order = value && orderOf(value);
      if (order === 'either') doubtful ??= { line, value: `${value}` };
      else if (order) shown.add(order);
    }
  }
  return shown.size === 1 ? { order: [...shown][0], ambiguousDates: null } : { ambiguousDates: doubtful };
}

/** By what the file says and not what it comes to, because "tomorrow" comes to another day tomorrow. */
function arrivalsOf(read: { task: Task; todo: ImportedTodo }[]): Arrival[] {
  const rows = read.map(({ task: { uid, title, notes, tags, parent, due, time, repeat, created } }) =>
    fingerprint(
      uid ?? [title, notes?.filter(Boolean), tags?.filter(Boolean), parent, due, time, repeat, created],
    ),
  );
  const file = fingerprint(rows);
  // Two projects may each have a "Weekly review", but one file under two names is still one file.
  return read.map(({ task: { uid, project, created }, todo }, index) => ({
    todo,
    dated: Boolean(created),
    sequel: namesSeries(uid),
    fingerprints: (project === undefined ? [''] : [file, fingerprint(project)]).map(
      (scope) => `${rows[index]}${scope}`,
    ),
  }));
}

/** A file's entries as to-dos, with what could not be kept. */
export async function readEntries(entries: Iterable<Entry>, reader: Reader, chosen?: DateOrder) {
  const sentence = remembering((remark) => {
    const { kind, ...values } = JSON.parse(remark) as Remark;
    return translate(importRemarks[kind], reader.language, values);
  });
  // Formatting is slow, so each sentence is made once and the value put in afterwards.
  const say = ({ value = '', ...remark }: Remark, most = QUOTED_CHARACTERS) =>
    sentence(JSON.stringify({ ...remark, value: '\0' })).replace('\0', () => clip(value, most));

  const tasks: Task[] = [];
  const skipped: LineNote[] = [];
  const warnings: LineNote[] = [];
  for (const entry of entries) {
    const skip = (remark: Remark) => skipped.push({ line: entry.line, reason: say(remark) });
    if ('warn' in entry) warnings.push({ line: entry.line, reason: say(entry.warn) });
    else if ('skip' in entry) skip(entry.skip);
    else {
      entry.title = storable(entry.title).trim();
      if (!entry.title) skip({ kind: 'noTitle' });
      else if (entry.title.length > LIMITS.titleCharacters)
        skip({ kind: 'longTitle', limit: LIMITS.titleCharacters });
      else if (tasks.push(entry) > LIMITS.importTodos) throw tooMany();
    }
  }

  const { order, ambiguousDates } = findOrder(tasks);
  const calendar = calendarFor(reader, order ?? chosen ?? (dayComesFirst(reader.locale) ? 'dmy' : 'mdy'));
  const read = [];
  for (const task of tasks) {
    const warn = (remark: Remark) => warnings.push({ line: task.line, reason: say(remark) });
    task.warnings?.forEach(warn);
    read.push({ task, todo: toTodo(task, calendar, warn, (note) => say(note, LIMITS.titleCharacters)) });
    // Other requests get their turn.
    if (read.length % 200 === 0) await breathe();
  }
  const byLine = (a: LineNote, b: LineNote) => a.line - b.line;
  return {
    arrivals: arrivalsOf(read),
    skipped: skipped.sort(byLine),
    warnings: warnings.sort(byLine),
    ambiguousDates,
  };
}

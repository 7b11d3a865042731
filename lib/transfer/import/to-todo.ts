import { clock } from '../../clock';
import type { Due } from '../../dates/wording';
import { LIMITS } from '../../limits';
import { storable } from '../../text/storable';
import type { ImportedTodo } from '../import-report';
import { reminderOf } from './alarm';
import { type Calendar, inZone, millisecondsOf } from './calendar';
import type { Remark, Task, Warn } from './entry';
import { readTime } from './spelled-date';

function dateOf(text: string | undefined, calendar: Calendar, warn: Warn) {
  const moment = text?.trim() ? calendar.read(text) : null;
  if (moment === undefined) warn({ kind: 'badDate', value: text });
  return moment ?? undefined;
}

function dueOf(task: Task, calendar: Calendar, warn: Warn) {
  const day = dateOf(task.due, calendar, warn);
  const clockTime = task.time && day ? readTime(task.time) : undefined;
  if (task.time && !clockTime) warn({ kind: 'badTime', value: task.time });
  if (!day) return { dueDate: null, dueTime: null, timeZone: null, repeat: task.repeat };

  const moment = { ...day, ...clockTime };
  const named = task.zone ? calendar.zone(task.zone) : undefined;
  if (task.zone && !named && moment.time) warn({ kind: 'badZone', value: task.zone });
  const repeat = task.repeat || day.repeat;
  // A rule names its days in the zone of its first time, so that zone must stay.
  const zone = day.timeZone ?? named ?? (repeat && moment.offset === 'Z' ? 'UTC' : undefined);
  const { date, time } = inZone(moment, zone ?? calendar.timeZone);
  // A spreadsheet pads a bare day with midnight.
  const padded =
    !clockTime && !moment.offset && !zone && /[ T]0?0:00(:00)?$| 12:00(:00)? ?AM$/i.test(task.due ?? '');
  const dueTime = task.allDay || padded || !time ? null : time.slice(0, 5);
  return { dueDate: date, dueTime, timeZone: (dueTime && !task.floating && zone) || null, repeat };
}

function scheduleOf(task: Task, calendar: Calendar, warn: Warn) {
  const { repeat: spelled, ...due } = dueOf(task, calendar, warn);
  const once = { ...due, repeat: null, repeatStart: null };
  if (!spelled) return once;
  const start = dateOf(task.repeatStart, calendar, warn)?.date ?? due.dueDate ?? calendar.today;
  const repeat = spelled.length <= 500 && calendar.rule(spelled, start);
  if (!repeat) {
    warn({ kind: 'badRepeat', value: spelled });
    return once;
  }
  const dueDate = due.dueDate ?? (task.done ? null : calendar.nextDay(repeat, start));
  return { ...due, dueDate, repeat, repeatStart: start };
}

/** The start in words for the notes, unless it only repeats the due date. */
function startOf(task: Task, { dueDate, dueTime }: Due, calendar: Calendar, warn: Warn): string | undefined {
  const moment = task.start === task.due ? undefined : dateOf(task.start, calendar, warn);
  if (!moment) return undefined;
  const zone = task.startZone ? calendar.zone(task.startZone) : undefined;
  const { date, time } = inZone(moment, zone ?? calendar.timeZone);
  const clockTime = (!task.allDay && time?.slice(0, 5)) || null;
  if (date === dueDate && clockTime === dueTime) return undefined;
  return [date, clockTime, clockTime && zone].filter(Boolean).join(' ');
}

function tagsOf({ project = '', tags = [] }: Task, warn: Warn): string[] {
  const all = [...new Set([project, ...tags].map((tag) => storable(tag).trim()))].filter(Boolean);
  const kept = all.filter((tag) => tag.length <= LIMITS.tagCharacters).slice(0, LIMITS.tags);
  if (kept.length < all.length)
    warn({ kind: 'badTags', value: all.filter((tag) => !kept.includes(tag)).join(', ') });
  return kept;
}

function notesOf(notes: (string | undefined)[], warn: Warn): string | null {
  const text = notes.filter((note) => note?.trim()).join('\n\n');
  if (text.length > LIMITS.notesCharacters) warn({ kind: 'longNotes', limit: LIMITS.notesCharacters });
  return storable(text.slice(0, LIMITS.notesCharacters)) || null;
}

/** Keeps all of a task that fits a to-do, and warns of the rest. */
export function toTodo(
  task: Task,
  calendar: Calendar,
  warn: Warn,
  say: (note: Remark) => string,
): ImportedTodo {
  const instant = (text: string | undefined) => {
    const moment = dateOf(text, calendar, warn);
    return (moment ? new Date(millisecondsOf(moment, calendar.timeZone)) : clock.now()).toISOString();
  };
  const schedule = scheduleOf(task, calendar, warn);
  const start = startOf(task, schedule, calendar, warn);
  const notes = [
    task.parent && say({ kind: 'subtask', value: task.parent }),
    ...(task.notes ?? []),
    start && say({ kind: 'starts', value: start }),
  ];
  return {
    title: task.title,
    notes: notesOf(notes, warn),
    done: task.done ?? false,
    priority: task.priority ?? 'normal',
    tags: tagsOf(task, warn),
    ...schedule,
    remindBefore: reminderOf(task, schedule, calendar, warn),
    createdAt: instant(task.created),
    completedAt: task.done ? instant(task.completed) : null,
  };
}

import ICAL from 'ical.js';
import type { Due } from '../../dates/wording';
import { todoPatchSchema } from '../../todos/schema';
import { type Calendar, millisecondsOf } from './calendar';
import type { Alarm, Task, Warn } from './entry';
import type { Moment } from './spelled-date';

const DAY_SECONDS = 86_400;

/** An iCalendar duration, such as -PT30M. */
export function secondsOf(duration: string | undefined): number | undefined {
  try {
    return duration && /^[+-]?P/i.test(duration)
      ? ICAL.Duration.fromString(duration.toUpperCase()).toSeconds()
      : undefined;
  } catch {
    return undefined;
  }
}

/** Counted back from the due time, or for an all-day to-do from the hour at which the user is reminded of those. */
function minutesAhead({ trigger, fromStart }: Alarm, task: Task, due: Due, calendar: Calendar) {
  if (!due.dueDate) return undefined;
  const seconds = secondsOf(trigger);
  const dueAt = { date: due.dueDate, time: due.dueTime ?? undefined };
  const zone = due.timeZone ?? calendar.timeZone;
  let [from, fromZone]: [Moment | undefined, string] = [dueAt, zone];
  if (seconds === undefined) from = calendar.read(trigger);
  else if (fromStart && task.start && task.start !== task.due) {
    // A series with only a start has moved on to another day, which this alarm knows nothing of.
    from = task.due ? calendar.read(task.start) : undefined;
    fromZone = (task.startZone && calendar.zone(task.startZone)) || zone;
  } else if (due.dueTime || seconds % DAY_SECONDS === 0) return Math.round((0 - seconds) / 60);
  if (!from) return undefined;

  // From a whole day, "a day before" names no hour, but "15 hours before" is counted from midnight.
  const time = from.time ?? ((seconds ?? 0) % DAY_SECONDS === 0 ? calendar.allDayReminderTime : '00:00');
  const ring = millisecondsOf({ ...from, time }, fromZone) + (seconds ?? 0) * 1000;
  const usual = millisecondsOf({ ...dueAt, time: dueAt.time ?? calendar.allDayReminderTime }, zone);
  return Math.round((usual - ring) / 60_000);
}

/** A to-do has one reminder, which is never after it is due. The first alarm that fits becomes it. */
export function reminderOf(task: Task, due: Due, calendar: Calendar, warn: Warn): number | null {
  const alarms = (task.alarms ?? []).map((alarm) => ({
    value: alarm.trigger,
    minutes: minutesAhead(alarm, task, due, calendar),
  }));
  if (task.remindBefore) alarms.push({ value: task.remindBefore, minutes: Number(task.remindBefore) });
  const kept = alarms.find(
    ({ minutes }) => minutes !== undefined && todoPatchSchema.shape.remindBefore.safeParse(minutes).success,
  )?.minutes;
  for (const { value, minutes } of alarms)
    if (kept === undefined || minutes !== kept) warn({ kind: 'alarm', value });
  return kept ?? null;
}

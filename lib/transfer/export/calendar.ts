/** To-dos as tasks, for a file; to-dos and trips as events, for a feed. */
import ICAL from 'ical.js';
import { Temporal } from 'temporal-polyfill';
import { clock } from '../../clock';
import type { Todo } from '../../todos/schema';
import { tripEvents } from '../../travel/export/calendar';
import type { Trip } from '../../travel/trip';
import { uidOf } from '../uid';
import { type Component, instant, line, type Property, text, wallClock } from './ical';
import { restOfSeries } from './series';
import { zoneRules } from './zone';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

const PRIORITIES = { high: 1, normal: 0, low: 9 };
const TICKED = ['STATUS:COMPLETED', 'PERCENT-COMPLETE:100'];

function described(todo: Todo, isSeries: boolean): Property[] {
  const { createdAt, title, notes, tags } = todo;
  return [
    text('uid', uidOf(todo, isSeries)),
    instant('dtstamp', clock.now().toISOString()),
    instant('created', createdAt),
    text('summary', title),
    ...(notes ? [text('description', notes)] : []),
    ...(tags.length > 0 ? [text('categories', ...tags)] : []),
  ];
}

/** `dayBegins` is how many minutes after midnight an all-day to-do rings. */
function alarms(
  { remindBefore, dueDate, dueTime, title }: Todo,
  trigger: string,
  dayBegins = 0,
): Component[] {
  if (remindBefore === null || !dueDate) return [];
  const ahead = remindBefore - (dueTime ? 0 : dayBegins);
  const duration = `${ahead < 0 ? '' : '-'}PT${Math.abs(ahead)}M`;
  return [
    ['valarm', [line('ACTION:DISPLAY'), text('description', title), line(`${trigger}:${duration}`)], []],
  ];
}

/** A calendar counts a series from its start, so one that was moved to another day stands apart from its series. */
function entriesOf(todo: Todo, dueDate: string, zone: string | null): { date: string; rule?: string }[] {
  const series = restOfSeries(todo, zone);
  return [
    ...(series?.first === dueDate ? [] : [{ date: dueDate }]),
    ...(series ? [{ date: series.first, rule: series.rule }] : []),
  ];
}

function toTasks(todo: Todo, dayBegins: number): Component[] {
  const { dueDate, dueTime, timeZone, done, completedAt, priority } = todo;
  const task = (when: Property[], isSeries = false): Component => [
    'vtodo',
    [
      ...described(todo, isSeries),
      ...when,
      ...[`PRIORITY:${PRIORITIES[priority]}`, ...(done ? TICKED : ['STATUS:NEEDS-ACTION'])].map(line),
      ...(completedAt ? [instant('completed', completedAt)] : []),
    ],
    alarms(todo, 'TRIGGER;RELATED=END', dayBegins),
  ];
  if (!dueDate) return [task([])];
  const entries = entriesOf(todo, dueDate, timeZone);
  // What is done has no later days.
  return entries.slice(0, done ? 1 : undefined).map(({ date, rule }, index) => {
    const at = (name: string) => wallClock(name, date, dueTime, timeZone);
    return task([at('due'), ...(rule ? [at('dtstart'), line(`RRULE:${rule}`)] : [])], index > 0);
  });
}

/** Always in a named zone: Google takes a time without one for UTC, and a series in UTC drifts when the clocks change. */
function toEvents(todo: Todo, ownZone: string): Component[] {
  const { dueDate, dueTime } = todo;
  if (!dueDate) return [];
  const zone = todo.timeZone ?? ownZone;
  return entriesOf(todo, dueDate, zone).map(({ date, rule }) => [
    'vevent',
    [
      ...described(todo, rule !== undefined),
      wallClock('dtstart', date, dueTime, zone),
      line(dueTime ? 'DURATION:PT30M' : 'DURATION:P1D'),
      line('TRANSP:TRANSPARENT'),
      ...(rule ? [line(`RRULE:${rule}`)] : []),
    ],
    dueTime ? alarms(todo, 'TRIGGER') : [],
  ]);
}

function toFile(entries: Component[], properties: Property[] = []): string {
  const firstYears = new Map<string, number>();
  for (const [, { tzid }, , value] of entries.flatMap(([, own]) => own))
    if (tzid) firstYears.set(tzid, Math.min(firstYears.get(tzid) ?? Infinity, parseInt(String(value))));
  const zones = [...firstYears].map(([zone, year]) => zoneRules(zone, year));
  const head = [line('VERSION:2.0'), line('PRODID:-//Errand//To-dos//EN'), ...properties];
  return ICAL.stringify(['vcalendar', head, [...zones, ...entries]]);
}

export function todosCalendar(todos: Todo[], allDayReminderTime: string): string {
  const dayBegins = Temporal.PlainTime.from(allDayReminderTime).since('00:00').total('minutes');
  return toFile(todos.flatMap((todo) => toTasks(todo, dayBegins)));
}

export const eventsCalendar = (todos: Todo[], trips: Trip[], timeZone: string): string =>
  toFile(
    [
      ...todos.flatMap((todo) => toEvents(todo, timeZone)),
      ...trips.flatMap(tripEvents).map((event) => event.toJSON() as Component),
    ],
    ['X-WR-CALNAME:Errand', 'REFRESH-INTERVAL;VALUE=DURATION:PT1H', 'X-PUBLISHED-TTL:PT1H'].map(line),
  );

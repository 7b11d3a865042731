import ICAL from 'ical.js';
import { secondsOf } from './alarm';
import { type Component, componentsOf, type Property, readProperty } from './components';
import { type Entry, remembering, type Task } from './entry';
import { lineCounter } from './lines';
import { propertiesOf } from './vtodo-properties';
import { findZone } from './zones';

const STAMP = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)(Z?))?$/i;

function timeOf(stamp: string): ICAL.Time | undefined {
  const parts = STAMP.exec(stamp);
  if (!parts) return undefined;
  const [year, month, day, hour, minute, second] = parts.slice(1, 7).map((part) => Number(part ?? 0));
  return ICAL.Time.fromData({ year, month, day, hour, minute, second, isDate: !parts[4] });
}

function later(stamp: string, seconds: number): string | undefined {
  const time = timeOf(stamp);
  time?.addDuration(ICAL.Duration.fromSeconds(seconds));
  return time && `${time.toICALString()}${/Z$/i.test(stamp) ? 'Z' : ''}`;
}

/** A zone whose name means nothing elsewhere is still defined in the file, which gives the instant. */
function dateReader(zones: Component[]) {
  const isKnown = remembering((name) => findZone(name) !== undefined);
  const rulesOf = remembering((name) => {
    const lines = zones.find((zone) => zone.lines.includes(`TZID:${name}`))?.lines;
    // ical.js would work out every change of the clocks, however many a faulty rule asks for.
    if (lines?.some((line) => /FREQ=(?!YEARLY)|BY(HOUR|MINUTE|SECOND)=.*,/i.test(line))) return undefined;
    return (
      lines &&
      ICAL.Timezone.fromData(
        ICAL.Component.fromString(['BEGIN:VTIMEZONE', ...lines, 'END:VTIMEZONE'].join('\n')),
      )
    );
  });
  return (
    property: Property | undefined,
    stamp = property?.values[0]?.trim(),
  ): { stamp?: string; zone?: string } => {
    const zone = property?.parameters.tzid;
    if (!stamp || !zone || !/T\d+$/i.test(stamp) || isKnown(zone)) return { stamp, zone };
    try {
      const [rules, time] = [rulesOf(zone), timeOf(stamp)];
      return rules && time ? { stamp: later(`${stamp}Z`, -rules.utcOffset(time)) } : { stamp, zone };
    } catch {
      return { stamp, zone };
    }
  };
}

/** 1 is the highest, 9 the lowest and 0 none. */
function priorityOf(rank: number): Task['priority'] {
  if (rank > 5) return 'low';
  return rank >= 1 && rank < 5 ? 'high' : 'normal';
}

export function* readVtodo(text: string): Generator<Entry> {
  const components = componentsOf(text);
  const dateOf = dateReader(components.filter(({ name }) => name === 'VTIMEZONE'));
  const tasks = components.filter(({ name }) => name === 'VTODO').map(propertiesOf);
  const series = tasks.filter(({ get }) => get('uid') && !get('recurrence-id'));
  const titles = new Map(series.map(({ get }) => [get('uid'), get('summary')]));
  const list = readProperty(/^X-WR-CALNAME[:;].*/im.exec(text)?.[0] ?? '')?.values[0];

  const events = [...text.matchAll(/^BEGIN:(VEVENT|VJOURNAL)/gim)];
  if (events[0])
    yield { line: lineCounter(text)(events[0].index), warn: { kind: 'events', value: `${events.length}` } };

  for (const { line, closed, warnings, alarms, all, get } of tasks) {
    if (!closed) {
      yield { line, skip: { kind: 'cutShort' } };
      continue;
    }
    if (get('recurrence-id') && titles.has(get('uid'))) {
      yield { line, warn: { kind: 'occurrence', value: titles.get(get('uid')) } };
      continue;
    }
    const status = get('status')?.trim().toUpperCase();
    const [start, length] = [get('dtstart'), secondsOf(get('duration'))];
    const due =
      !get('due') && start && length !== undefined
        ? dateOf(all('dtstart')[0], later(start, length))
        : dateOf(all('due')[0]);
    const begins = dateOf(all('dtstart')[0]);
    const parent = all('related-to').find(({ parameters }) =>
      /^parent$/i.test(parameters.reltype ?? 'parent'),
    );
    yield {
      line,
      // A number, or a file's own count, would pass for another file's task.
      uid: get('uid') && `${get('uid')} ${get('recurrence-id') ?? ''} ${get('created') ?? get('summary')}`,
      title: get('summary') ?? '',
      notes: [get('description'), get('comment'), get('location'), get('url')],
      done: status
        ? ['COMPLETED', 'CANCELLED'].includes(status)
        : !!get('completed') || get('percent-complete') === '100',
      priority: priorityOf(Number(get('priority'))),
      tags: [list ?? '', ...all('categories').flatMap(({ values }) => values)],
      parent: parent && titles.get(parent.values[0]),
      due: due.stamp,
      zone: due.zone,
      repeat: get('rrule'),
      repeatStart: due.stamp ? undefined : start?.slice(0, 8),
      start: begins.stamp,
      startZone: begins.zone,
      alarms,
      created: dateOf(all('created')[0]).stamp,
      completed: dateOf(all('completed')[0]).stamp,
      warnings: status === 'CANCELLED' ? [...warnings, { kind: 'cancelled' }] : warnings,
    };
  }
}

/** A time zone's rules, which an iCalendar file must carry for each zone that it names. */
import { Temporal } from 'temporal-polyfill';
import { nowIn } from '../../dates/now';
import { DAY_CODES } from '../../dates/repeat';
import { type Component, line } from './ical';

/** Long enough to tell "the last Sunday" from "the fourth Sunday". */
const YEARS_AHEAD = 12;

interface Shift {
  /** On the clock as it stood before. */
  at: Temporal.PlainDateTime;
  from: Temporal.ZonedDateTime;
  to: Temporal.ZonedDateTime;
}

function observance({ at, from, to }: Shift, rule?: string): Component {
  return [
    to.offsetNanoseconds > from.offsetNanoseconds ? 'daylight' : 'standard',
    [
      ['dtstart', {}, 'date-time', at.toString()],
      ['tzoffsetfrom', {}, 'utc-offset', from.offset.slice(0, 6)],
      ['tzoffsetto', {}, 'utc-offset', to.offset.slice(0, 6)],
      ...(rule ? [line(`RRULE:${rule}`)] : []),
    ],
    [],
  ];
}

/** One yearly rule for shifts that are alike, or else each by itself. */
function observances(alike: Shift[], lastYear: number): Component[] {
  const [first, second] = alike;
  const weekOf = ({ at }: Shift) => Math.ceil(at.day / 7);
  if (first && second && alike.every(({ at }, index) => at.year === first.at.year + index)) {
    const isLast = alike.every(({ at }) => at.day + 7 > at.daysInMonth);
    if (isLast || alike.every((shift) => weekOf(shift) === weekOf(first))) {
      const day = `${isLast ? -1 : weekOf(first)}${DAY_CODES[first.at.dayOfWeek - 1]}`;
      const end = first.at.year + alike.length > lastYear ? '' : `;COUNT=${alike.length}`;
      return [observance(first, `FREQ=YEARLY;BYMONTH=${first.at.month};BYDAY=${day}${end}`)];
    }
  }
  return alike.map((shift) => observance(shift));
}

export function zoneRules(timeZone: string, firstYear: number): Component {
  const thisYear = nowIn(timeZone).year;
  const lastYear = thisYear + YEARS_AHEAD;
  const start = Temporal.ZonedDateTime.from({
    timeZone,
    year: Math.min(firstYear, thisYear),
    month: 1,
    day: 1,
  });
  const kinds = new Map<string, Shift[]>();
  for (let from = start; ;) {
    const to = from.getTimeZoneTransition('next');
    if (!to || to.year > lastYear) break;
    const at = to.toPlainDateTime().add({ nanoseconds: from.offsetNanoseconds - to.offsetNanoseconds });
    const kind = [from.offset, to.offset, at.month, at.dayOfWeek, at.toPlainTime().toString()].join();
    kinds.set(kind, [...(kinds.get(kind) ?? []), { at, from, to }]);
    from = to;
  }
  const opening = observance({ at: start.toPlainDateTime().subtract({ days: 1 }), from: start, to: start });
  const shifts = [...kinds.values()].flatMap((alike) => observances(alike, lastYear));
  return ['vtimezone', [['tzid', {}, 'text', timeZone]], [opening, ...shifts]];
}

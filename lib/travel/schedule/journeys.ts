import { nowIn } from '../../dates/now';
import type { Call, Gathered, Journey, Schedule, Wish } from '../trip';
import { DAY, minutesInto, toMinutes } from './time';

export type Way = 'out' | 'back';

/** Minutes between the town and the seat. */
const TRANSFERS = { train: { before: 60, after: 45 }, flight: { before: 150, after: 90 } };
const SHORTEST_STAY = 120;

/** All times here count from the midnight that begins the trip, at the destination. */
const at = (wish: Wish, call: Omit<Call, 'name'>) =>
  minutesInto(wish.startDate, wish.destination.timeZone, call);

export function nowAt(wish: Wish): number {
  const now = nowIn(wish.destination.timeZone);
  const [date, time] = [now.toPlainDate().toString(), now.toPlainTime().toString().slice(0, 5)];
  return at(wish, { date, time, timeZone: now.timeZoneId });
}

export const inTownFrom = (wish: Wish, out: Journey | null) =>
  out ? at(wish, out.to) + TRANSFERS[out.mode].after : -Infinity;

export const inTownUntil = (wish: Wish, back: Journey | null) =>
  back ? at(wish, back.from) - TRANSFERS[back.mode].before : Infinity;

const outside = (time: number, from: number, to: number) => Math.max(0, from - time, time - to);

/** What a journey costs in comfort, in minutes. A train wins until it is four hours slower than a flight. */
export function bother(wish: Wish, way: Way, journey: Journey): number {
  const leaves = toMinutes(journey.from.time);
  const timing =
    way === 'out'
      ? 2 * outside(leaves, 7 * 60, 9 * 60) + Math.max(0, at(wish, journey.to) - 12 * 60) / 2
      : 2 * outside(at(wish, journey.from) - (wish.days - 1) * DAY, 17 * 60, 19 * 60 + 30);
  const smallHours = toMinutes(journey.to.time) < 5 * 60 ? 180 : 0;
  const kind = (journey.mode === 'flight' ? 240 : 0) + (journey.estimated ? 30 : 0);
  return journey.minutes + 45 * journey.transfers + timing + smallHours + kind;
}

/** The journeys one way that can still be caught and leave time in town before or after `other`, best first. */
export function journeysFor(wish: Wish, gathered: Gathered, way: Way, other: Journey | null): Journey[] {
  const now = nowAt(wish);
  const leavesTime = (journey: Journey) => {
    const [out, back] = way === 'out' ? [journey, other] : [other, journey];
    return inTownUntil(wish, back) - inTownFrom(wish, out) >= SHORTEST_STAY;
  };
  return [...gathered.trains.found[way], ...gathered.flights.found[way]]
    .filter((journey) => inTownUntil(wish, journey) >= now && leavesTime(journey))
    .map((journey) => ({ journey, bother: bother(wish, way, journey) }))
    .sort((a, b) => a.bother - b.bother)
    .map(({ journey }) => journey);
}

export function chooseJourneys(wish: Wish, gathered: Gathered): Pick<Schedule, Way> {
  const outs = journeysFor(wish, gathered, 'out', null);
  for (const out of outs) {
    const [back] = journeysFor(wish, gathered, 'back', out);
    if (back) return { out, back };
  }
  const [out = null] = outs;
  return { out, back: journeysFor(wish, gathered, 'back', out)[0] ?? null };
}

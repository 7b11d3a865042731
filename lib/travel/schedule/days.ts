import { loopOver } from '../../agents/loop';
import type { Run } from '../../agents/step';
import type { Gathered, Pace, Revisions, Schedule, Stop, TripDay, Wish } from '../trip';
import { type Candidate, candidatesFor } from './candidates';
import { inTownFrom, inTownUntil, nowAt, type Way } from './journeys';
import { spotsOf, without } from './legs';
import { OUTING_PACES, PACES } from './paces';
import { route } from './route';
import { addDays, DAY, type Span, toMinutes, weekdayOf } from './time';

export interface Brief {
  wish: Wish;
  gathered: Gathered;
  revisions: Revisions;
  previous?: Schedule;
}

/** A day before it is filled. `end` is when it must be over, and `start` the soonest it could begin. */
interface Outline extends Span {
  date: string;
  pace: Pace;
  wet: boolean;
  before: TripDay | undefined;
}

const DAY_ENDS = 21 * 60 + 30;
const DUSK = 18 * 60;
const TIME_TO_SET_OFF = 30;
/** More than any appeal, so that shelter comes first on a wet day. */
const SHELTER = 4;

const sightsIn = (stops: Stop[]) => stops.filter((stop) => stop.kind === 'sight').length;

function outlines({ wish, gathered, revisions, previous }: Brief, journeys: Pick<Schedule, Way>): Outline[] {
  const [from, until, now] = [inTownFrom(wish, journeys.out), inTownUntil(wish, journeys.back), nowAt(wish)];
  return Array.from({ length: wish.days }, (_, index) => {
    const date = addDays(wish.startDate, index);
    const before = previous?.days.find((day) => day.date === date);
    // Revising a day that is under way does not wipe out its morning.
    const begun = before?.stops[0] ? toMinutes(before.stops[0].start) : Infinity;
    return {
      date,
      pace: revisions.paces[index + 1] ?? wish.pace,
      wet: gathered.weather.found.some((day) => day.date === date && day.wet),
      start: Math.max(0, from - index * DAY, Math.min(begun, now + TIME_TO_SET_OFF - index * DAY)),
      end: Math.min(DAY_ENDS, until - index * DAY),
      before,
    };
  });
}

/** Indoor sights are wanted on a wet day, and saved for one that is still to come. */
function weathered(sights: Candidate[], day: Outline, ahead: Outline[]): Candidate[] {
  const indoors = day.wet ? SHELTER : ahead.some(({ wet }) => wet) ? -SHELTER / 2 : 0;
  const outdoors = day.wet ? -1 : 0;
  return sights.map((sight) => {
    const { indoor } = sight.spot;
    return { ...sight, appeal: sight.appeal + (indoor === null ? 0 : indoor ? indoors : outdoors) };
  });
}

function fill(wish: Wish, day: Outline, ahead: Outline[], unused: Candidate[]): Stop[] {
  const outing = wish.radiusKm !== null;
  const paces = outing ? OUTING_PACES : PACES;
  const stopsAt = (pace: Pace, sights: Candidate[], most: number) => {
    const frame = {
      ...paces[pace],
      start: Math.max(day.start, paces[pace].start),
      end: day.end,
      dusk: outing ? DAY_ENDS : DUSK,
      weekday: weekdayOf(day.date),
      centre: wish.destination,
      food: unused.filter(({ spot }) => spot.kind === 'food'),
    };
    return route(frame, sights, Math.min(most, paces[pace].sights));
  };
  const sights = weathered(
    unused.filter(({ spot }) => spot.kind === 'sight'),
    day,
    ahead,
  );

  if (day.before) {
    const had = new Set(spotsOf([day.before]).map(({ id }) => id));
    const own = sights.filter(({ spot }) => had.has(spot.id));
    if (paces[day.pace].sights < paces[day.before.pace].sights)
      return stopsAt(day.pace, own, Math.max(1, own.length - 1));
    const ownFirst = sights.map((sight) =>
      own.includes(sight) ? { ...sight, appeal: sight.appeal + 100 } : sight,
    );
    return stopsAt(day.pace, ownFirst, Infinity);
  }

  // A small town's sights are shared out, so that the last days are not left empty.
  const share = Math.ceil(sights.length / (ahead.length + 1));
  if (day.pace !== 'slow') return stopsAt(day.pace, sights, share);
  return stopsAt('slow', sights, Math.max(1, sightsIn(stopsAt('normal', sights, share)) - 1));
}

/** Fills the days in turn, each from what the others have left. A day whose pace is unchanged is kept. */
export async function fillDays(brief: Brief, journeys: Pick<Schedule, Way>, run: Run): Promise<TripDay[]> {
  const { wish, gathered, revisions, previous } = brief;
  const candidates = candidatesFor(wish, gathered.spots.found, revisions.dropped);
  const days = outlines(brief, journeys);

  return loopOver<Outline, TripDay>('day', ({ item: day, earlier }) => {
    if (day.before?.pace === day.pace) return without(day.before, ({ id }) => revisions.dropped.includes(id));
    const promised = previous?.days.filter(({ date }) => date > day.date) ?? [];
    const used = new Set(spotsOf([...earlier, ...promised]).map(({ id }) => id));
    const unused = candidates.filter(({ spot }) => !used.has(spot.id));
    const ahead = days.filter(({ date, start, end }) => date > day.date && start < DUSK && end > 11 * 60);
    return { date: day.date, pace: day.pace, stops: fill(wish, day, ahead, unused) };
  })(days, run);
}

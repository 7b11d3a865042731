/** Gives times to a day's sights in a given order, with the travel and the meals between them. */
import { kmBetween, type Point } from '../../places/distance';
import type { Spot, Stop } from '../trip';
import type { Candidate } from './candidates';
import { isOpen } from './hours';
import { kmOf, legBetween } from './legs';
import { roundUp, type Span, toMinutes, toTime } from './time';

/** What a day has to work with. */
export interface Frame extends Span {
  weekday: number;
  centre: Point;
  visitMinutes: number;
  km: number;
  /** When a sight whose hours are unknown is taken to shut. */
  dusk: number;
  food: Candidate[];
}

const MEAL_MINUTES = 60;
const MEALS = [
  { kind: 'lunch', earliest: 11 * 60 + 30, latest: 13 * 60 + 30 },
  { kind: 'dinner', earliest: 17 * 60 + 30, latest: 20 * 60 },
] as const;
const NEARBY_KM = 2;
const LONGEST_WAIT = 120;

const lastSpot = (stops: Stop[]) => stops.findLast((stop) => stop.spot)?.spot;

/** The start and end of the day allow for a short trip in town; this is what a spot further out adds. */
const outOfTown = (frame: Frame, spot: Spot) =>
  Math.min(90, Math.max(0, legBetween(frame.centre, spot).minutes - 30));

/** The soonest stop after `stops` that starts within `starts`, is not known to be shut, and fits the day. */
function nextStop(
  frame: Frame,
  stops: Stop[],
  kind: Stop['kind'],
  candidate: Candidate | null,
  starts: Span = frame,
): Stop | null {
  const spot = candidate?.spot ?? null;
  const [last, here] = [stops.at(-1), lastSpot(stops)];
  const travel = here && spot ? legBetween(here, spot) : null;
  if (kmOf(stops) + (travel?.km ?? 0) > frame.km) return null;

  const place = spot ?? here;
  const far = place ? outOfTown(frame, place) : 0;
  const ready = (last ? toMinutes(last.end) : frame.start) + (here ? (travel?.minutes ?? 0) : far);
  const first = roundUp(Math.max(ready, starts.start));
  const minutes = kind === 'sight' ? frame.visitMinutes : MEAL_MINUTES;
  const latest = Math.min(starts.end, frame.end - far - minutes, last ? first + LONGEST_WAIT : Infinity);
  for (let start = first; start <= latest; start += 5) {
    const end = start + minutes;
    const open = isOpen(candidate?.hours ?? null, frame.weekday, { start, end });
    if (open ?? (kind !== 'sight' || end <= frame.dusk))
      return { kind, spot, start: toTime(start), end: toTime(end), travel };
  }
  return null;
}

function nextMeal(frame: Frame, stops: Stop[], meal: (typeof MEALS)[number], ahead?: Spot): Stop | null {
  const near = lastSpot(stops) ?? ahead ?? frame.centre;
  const nearby = frame.food
    .map((candidate) => ({ candidate, km: kmBetween(near, candidate.spot) }))
    .filter(({ candidate, km }) => km <= NEARBY_KM && !stops.some((stop) => stop.spot === candidate.spot))
    .sort((a, b) => b.candidate.appeal - b.km - (a.candidate.appeal - a.km));
  for (const { candidate } of [...nearby, { candidate: null }]) {
    const stop = nextStop(frame, stops, meal.kind, candidate, { start: meal.earliest, end: meal.latest });
    if (stop) return stop;
  }
  return null;
}

/** Null when the sights do not fit in this order, or would crowd out a meal. */
export function timetable(frame: Frame, sights: Candidate[]): Stop[] | null {
  const stops: Stop[] = [];
  const meals = MEALS.filter(
    ({ earliest, latest }) =>
      frame.start <= latest && Math.max(earliest, frame.start) + MEAL_MINUTES <= frame.end,
  );
  for (const sight of sights) {
    let visit = nextStop(frame, stops, 'sight', sight);
    // A meal comes first when the visit would leave too little time to get to it.
    while (meals[0] && (!visit || toMinutes(visit.end) + 20 > meals[0].latest)) {
      const meal = nextMeal(frame, stops, meals[0], sight.spot);
      if (!meal) return null;
      meals.shift();
      stops.push(meal);
      visit = nextStop(frame, stops, 'sight', sight);
    }
    if (!visit) return null;
    stops.push(visit);
  }
  // A meal that no longer fits before the journey home is eaten on the way.
  for (const meal of meals) {
    const stop = nextMeal(frame, stops, meal);
    if (stop) stops.push(stop);
  }
  return lastSpot(stops) ? stops : [];
}

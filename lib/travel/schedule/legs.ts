import { kmBetween, type Point } from '../../places/distance';
import type { Spot, Stop, TripDay } from '../trip';
import { roundUp } from './time';

/** Streets are longer than the straight line. */
const DETOUR = 1.3;
const LONGEST_WALK_KM = 1.5;

export function legBetween(from: Point, to: Point): NonNullable<Stop['travel']> {
  // Rounded up, so that going straight there never comes out longer than going by way of a dropped stop.
  const km = Math.ceil(kmBetween(from, to) * DETOUR * 10) / 10;
  return km <= LONGEST_WALK_KM
    ? { km, minutes: roundUp((km / 4.5) * 60), mode: 'walk' }
    : { km, minutes: roundUp(12 + (km / 25) * 60), mode: 'ride' };
}

export const kmOf = (stops: Stop[]) => stops.reduce((km, stop) => km + (stop.travel?.km ?? 0), 0);

export const spotsOf = (days: TripDay[]): Spot[] =>
  days.flatMap((day) => day.stops.flatMap((stop) => stop.spot ?? []));

/** Takes spots out and moves nothing else: a sight leaves free time, and a restaurant a meal with no spot. */
export function without(day: TripDay, unwanted: (spot: Spot) => boolean): TripDay {
  if (!spotsOf([day]).some(unwanted)) return day;
  const stops: Stop[] = [];
  let here: Spot | null = null;
  for (const stop of day.stops) {
    if (stop.spot && !unwanted(stop.spot)) {
      stops.push({ ...stop, travel: here && legBetween(here, stop.spot) });
      here = stop.spot;
    } else if (stop.kind !== 'sight') stops.push({ ...stop, spot: null, travel: null });
  }
  return { ...day, stops: here ? stops : [] };
}

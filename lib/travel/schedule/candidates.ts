import { kmBetween } from '../../places/distance';
import type { Spot, Wish } from '../trip';
import { type Hours, readHours } from './hours';
import { interestIn } from './interests';

export interface Candidate {
  spot: Spot;
  hours: Hours | null;
  /** Up to 1 for being well known and 2 for an interest, less a little for being far out. */
  appeal: number;
}

/** Two sources may list one place under two ids. */
export const isSamePlace = (a: Spot, b: Spot) =>
  a.id === b.id || (a.name === b.name && kmBetween(a, b) < 0.3);

/** The spots that the trip may use. */
export function candidatesFor(wish: Wish, spots: Spot[], dropped: string[]): Candidate[] {
  const interest = interestIn(wish.interests);
  const unwanted = spots.filter((spot) => dropped.includes(spot.id));
  return spots
    .filter((spot, index) => spots.findIndex((other) => isSamePlace(spot, other)) === index)
    .filter((spot) => !unwanted.some((other) => isSamePlace(spot, other)))
    .filter((spot) => kmBetween(wish.destination, spot) <= (wish.radiusKm ?? Infinity))
    .map((spot, rank) => ({
      spot,
      hours: readHours(spot.hours),
      appeal: 10 / (10 + rank) + 2 * interest(spot) - kmBetween(wish.destination, spot) / 50,
    }));
}

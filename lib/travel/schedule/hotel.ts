import { kmBetween } from '../../places/distance';
import type { Hotel, Wish } from '../trip';
import { budgetLeft, costOf, type Plan } from './costs';
import { spotsOf } from './legs';

const UNRATED = 7;
const UNPLACED_KM = 6;
const KM_PER_POINT = 3;

/** Best first: well rated, near the plan's stops, and with a price. */
export function rankHotels(wish: Wish, hotels: Hotel[], plan: Plan): Hotel[] {
  const spots = spotsOf(plan.days);
  const points = spots.length ? spots : [wish.destination];
  const merit = ({ at, rating, price }: Hotel) => {
    const km = at
      ? points.reduce((sum, point) => sum + kmBetween(at, point), 0) / points.length
      : UNPLACED_KM;
    return (rating ?? UNRATED) - km / KM_PER_POINT + (price?.money ? 1 : 0);
  };
  return hotels.toSorted((a, b) => merit(b) - merit(a));
}

/** The best hotel that the rest of the plan leaves money for, or failing that the best. */
export function chooseHotel(wish: Wish, hotels: Hotel[], plan: Plan): Hotel | null {
  if (wish.days === 1) return null;
  const ranked = rankHotels(wish, hotels, plan);
  const left = budgetLeft(wish, plan);
  return ranked.find((hotel) => (costOf(wish, hotel) ?? Infinity) <= left) ?? ranked[0] ?? null;
}

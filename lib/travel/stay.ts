import { addDays } from './schedule/time';
import type { TripRequest } from './trip';

/** The day of checking out and going home. */
export const lastDay = ({ startDate, days }: Pick<TripRequest, 'startDate' | 'days'>): string =>
  addDays(startDate, days - 1);

export const roomsFor = ({ adults }: Pick<TripRequest, 'adults'>): number => Math.ceil(adults / 2);

import { Temporal } from 'temporal-polyfill';
import type { TripRequest } from './trip';

/** The day of checking out and going home. */
export const lastDay = ({ startDate, days }: Pick<TripRequest, 'startDate' | 'days'>): string =>
  Temporal.PlainDate.from(startDate)
    .add({ days: days - 1 })
    .toString();

export const roomsFor = ({ adults }: Pick<TripRequest, 'adults'>): number => Math.ceil(adults / 2);

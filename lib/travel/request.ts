import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { nowIn } from '../dates/now';
import { AppError } from '../errors';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import { currencyNamed, usualCurrency } from './currency';
import type { TravelInput, TripRequest } from './trip';

/** What is missing or out of range becomes a question for the user, before any source is asked. */
export function toRequest(owner: Owner, input: TravelInput): TripRequest {
  const radiusKm = input.radiusKm && input.radiusKm > 0 ? Math.min(input.radiusKm, 50) : null;
  const { destination, startDate = '', days = radiusKm ? 1 : 3, budget } = input;
  if (!destination) throw new AppError('trip_destination_missing');
  if (!Number.isInteger(days) || days < 1 || days > LIMITS.tripDays)
    throw new AppError('trip_too_long', { limit: LIMITS.tripDays });
  const adults = Math.max(Math.round(input.adults ?? 1), 1);
  if (adults > LIMITS.tripAdults) throw new AppError('trip_party_too_large', { limit: LIMITS.tripAdults });
  if (!z.iso.date().safeParse(startDate).success) throw new AppError('trip_date_missing');

  const daysAhead = nowIn(owner.timeZone).toPlainDate().until(Temporal.PlainDate.from(startDate)).days;
  if (daysAhead < 0) throw new AppError('trip_in_past', { date: startDate });
  if (daysAhead > 730) throw new AppError('trip_too_far_ahead');

  const currency = input.currency ? currencyNamed(input.currency, owner) : usualCurrency(owner);
  if (!currency) throw new AppError('trip_which_currency');
  return {
    destination: destination.slice(0, 200),
    origin: (input.origin ?? (radiusKm ? null : owner.homeCity))?.slice(0, 200) ?? null,
    startDate,
    days,
    adults,
    budget: budget && budget > 0 ? { amount: budget, currency } : null,
    currency,
    interests: (input.interests ?? []).slice(0, 10).map((interest) => interest.slice(0, 50)),
    pace: input.pace ?? 'normal',
    radiusKm,
    language: owner.language,
    units: owner.units,
  };
}

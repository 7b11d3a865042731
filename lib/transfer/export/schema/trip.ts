import { z } from 'zod';
import { LIMITS } from '../../../limits';
import { settingsSchema } from '../../../settings/schema';
import { CREDITS } from '../../../travel/credits';
import type { Source, Trip } from '../../../travel/trip';
import {
  address,
  day,
  maybeWords,
  moment,
  place,
  point,
  problem,
  reading,
  time,
  uuid,
  words,
  zone,
} from './values';

const source = z.enum(Object.keys(CREDITS) as Source[]);
const pace = z.enum(['slow', 'normal', 'fast']);
const currency = words.regex(/^[A-Z]{3}$/i);
const money = z.object({ amount: z.number(), currency });
const price = z
  .object({
    text: words,
    money: money.nullable(),
    per: z.enum(['person', 'party']),
    source,
    checkedAt: moment,
  })
  .nullable();
const offer = z.object({ id: words, price, url: address.nullable(), source });
const pictured = offer.extend({ name: words, picture: address.nullable() });

const spot = pictured.extend({
  ...point.shape,
  kind: z.enum(['sight', 'food']),
  description: maybeWords,
  indoor: z.boolean().nullable(),
  hours: maybeWords,
});
const hotel = pictured.extend({
  at: point.nullable(),
  stars: z.number().min(0).max(10).nullable(),
  rating: reading,
});
const call = z.object({ name: words, date: day, time, timeZone: zone });
const journey = offer.extend({
  mode: z.enum(['train', 'flight']),
  from: call,
  to: call,
  minutes: z.number(),
  services: z.array(words),
  transfers: z.int(),
  estimated: z.boolean(),
});
const journeys = z.object({ out: z.array(journey), back: z.array(journey) });
const weather = z.object({
  date: day,
  kind: z.enum(['forecast', 'past']),
  code: reading,
  high: reading,
  low: reading,
  rainChance: reading,
  wet: z.boolean(),
});
const stop = z.object({
  kind: z.enum(['sight', 'lunch', 'dinner']),
  spot: spot.nullable(),
  start: time,
  end: time,
  travel: z.object({ km: z.number(), minutes: z.number(), mode: z.enum(['walk', 'ride']) }).nullable(),
});
const check = z.object({
  name: z.enum(['overlap', 'repeat', 'arrival', 'distance', 'hours', 'budget']),
  state: z.enum(['passed', 'failed', 'unknown']),
  faults: z.array(z.object({ date: day.optional(), spot: words.optional() })),
});
const tripPlace = place.extend({ timeZone: zone, source: source.optional() });
const section = <Found extends z.ZodType>(found: Found) => z.object({ found, notes: z.array(problem) });

export const searchLinks = z.array(
  z.object({ for: z.enum(['trains', 'flights', 'hotels']), site: words, url: address }),
);

export const tripSchema = z.object({
  id: uuid,
  title: words,
  updatedAt: moment,
  wish: settingsSchema.pick({ language: true, units: true }).extend({
    destination: tripPlace,
    origin: tripPlace.nullable(),
    startDate: day,
    days: z.int().min(1).max(LIMITS.tripDays),
    adults: z.int().min(1),
    budget: money.nullable(),
    currency,
    interests: z.array(words),
    pace,
    radiusKm: reading,
  }),
  gathered: z.object({
    weather: section(z.array(weather)),
    spots: section(z.array(spot)),
    trains: section(journeys),
    flights: section(journeys),
    hotels: section(z.array(hotel)),
  }),
  links: searchLinks,
  revisions: z.object({ paces: z.record(words, pace), dropped: z.array(words) }),
  out: journey.nullable(),
  back: journey.nullable(),
  hotel: hotel.nullable(),
  days: z.array(z.object({ date: day, pace, stops: z.array(stop) })).min(1),
  costs: z.object({ known: z.array(money), unknown: z.int() }),
  checks: z.array(check),
}) satisfies z.ZodType<Trip>;

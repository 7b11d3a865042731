import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { nowIn } from '../../dates/now';
import { AppError, isAppError } from '../../errors';
import { fetchJson, withQuery } from '../../http/client';
import { originOf } from '../../http/origin';
import type { Journey } from '../trip';
import { minutesBetween, onClock, readableList, toCall, type Way } from './offer';

const SERVICE = 'Transitous';
/** Its timetables end about a year ahead. It refuses a later date as it would a faulty request, with a 400. */
const SURELY_LOADED_DAYS = 180;
const CITY_LINES = new Set(['SUBWAY', 'SUBURBAN', 'METRO', 'TRAM', 'BUS']);

const text = z.string().nullish();
const stopSchema = z.object({ name: z.string(), tz: text });
const legSchema = z.object({
  mode: z.string(),
  from: stopSchema,
  to: stopSchema,
  startTime: z.iso.datetime({ offset: true }),
  endTime: z.iso.datetime({ offset: true }),
  displayName: text,
  tripShortName: text,
  routeShortName: text,
  cancelled: z.boolean().nullish(),
  interlineWithPreviousLeg: z.boolean().nullish(),
  loopedCalendarSince: text,
});
const replySchema = z.object({ itineraries: readableList(z.object({ legs: z.array(legSchema) })) });

type Leg = z.infer<typeof legSchema>;

/** From station to station: the walk or the metro at either end is the traveller's own affair. */
function ridesOf(legs: Leg[]): Leg[] {
  const rides = legs.filter(({ mode }) => mode !== 'WALK');
  const mainLine = rides.map(({ mode }) => !CITY_LINES.has(mode));
  return mainLine.includes(true)
    ? rides.slice(mainLine.indexOf(true), mainLine.lastIndexOf(true) + 1)
    : rides;
}

function toJourney(legs: Leg[], way: Way): Journey | [] {
  const rides = ridesOf(legs);
  const [first, last] = [rides[0], rides.at(-1)];
  if (!first || !last || rides.some(({ cancelled }) => cancelled)) return [];
  const start = Temporal.Instant.from(first.startTime).toZonedDateTimeISO(first.from.tz || way.from.timeZone);
  const end = Temporal.Instant.from(last.endTime).toZonedDateTimeISO(last.to.tz || way.to.timeZone);
  const services = rides
    .map((ride) => (ride.displayName || ride.tripShortName || ride.routeShortName || '').trim())
    .filter(Boolean);
  return {
    id: `transitous:${first.startTime}:${services.join('+')}`,
    mode: 'train',
    from: toCall(first.from.name, start),
    to: toCall(last.to.name, end),
    minutes: minutesBetween(start, end),
    services,
    transfers: rides.slice(1).filter((ride) => !ride.interlineWithPreviousLeg).length,
    estimated: rides.some((ride) => ride.loopedCalendarSince),
    price: null,
    url: null,
    source: 'transitous',
  };
}

export async function transitousTrains(way: Way, signal: AbortSignal): Promise<Journey[]> {
  const { from, to, date } = way;
  const url = withQuery(`${originOf('TRANSITOUS', SERVICE)}/api/v6/plan`, {
    fromPlace: `${from.latitude},${from.longitude}`,
    toPlace: `${to.latitude},${to.longitude}`,
    time: onClock(`${date}T06:00`, from.timeZone).toInstant().toString(),
    searchWindow: 15 * 3600,
    transitModes: 'RAIL',
    // With the default of 15 minutes, a city's centre may reach no station.
    maxPreTransitTime: 1800,
    maxPostTransitTime: 1800,
    detailedLegs: 'false',
  });
  const request = {
    service: SERVICE,
    url,
    signal,
    timeoutMs: 14_000,
    retries: 0,
    maxBytes: 8_000_000,
    cacheMs: 1_800_000,
  };
  const journeys = replySchema.transform(({ itineraries }) =>
    itineraries.flatMap(({ legs }) => toJourney(legs, way)),
  );
  return fetchJson(request, journeys).catch((cause: unknown) => {
    const far = nowIn(from.timeZone).toPlainDate().until(date).days > SURELY_LOADED_DAYS;
    throw far && isAppError(cause) && cause.values.status === 400
      ? new AppError('trains_not_published', { date }, { cause })
      : cause;
  });
}

/** The planner: find the places, gather from every source at once, then schedule. No model takes part. */
import { planning } from '@/messages/planning';
import { parallel } from '../agents/parallel';
import { sequence } from '../agents/sequence';
import type { Result, Run, Step } from '../agents/step';
import { AppError, type ErrorCode, toAppError, toProblem } from '../errors';
import { kmBetween } from '../places/distance';
import { translate } from '../translate';
import { findFlights } from './gather/flights';
import { findHotels } from './gather/hotels';
import { locate } from './gather/places';
import { findSpots } from './gather/spots';
import { findTrains } from './gather/trains';
import { findWeather } from './gather/weather';
import { searchLinks } from './links';
import { scheduleTrip } from './schedule';
import type { Plan } from './store';
import type { Gathered, Section, TripRequest, Wish } from './trip';

/** Together under 25 seconds, whatever the sources do. */
export const PATIENCE = { placesMs: 6000, sourcesMs: 17_000 };

/** Closer than this, the trip starts at home. */
const SAME_TOWN_KM = 30;

const explain = (error: unknown) =>
  (error as Error).name === 'TimeoutError' ? new AppError('sources_late') : toAppError(error);

/** A question about a place says which end of the trip it means, so that the answer goes there. */
const ABOUT_ORIGIN: Partial<Record<ErrorCode, ErrorCode>> = {
  trip_place_not_found: 'trip_origin_not_found',
  trip_which_place: 'trip_which_origin',
};

interface Places {
  wish: Wish;
  /** Why the origin could not be looked up. That costs the journeys, and not the plan. */
  originFailure?: AppError;
}

const findPlaces: Step<{ request: TripRequest }, Places> = ({ request }, run) => {
  const { language } = request;
  return parallel(
    {
      destination: (_: TripRequest, { signal }) =>
        locate(request.destination, { language, landmark: request.radiusKm !== null, signal }),
      origin: (_, { signal }) =>
        request.origin ? locate(request.origin, { language, landmark: false, signal }) : null,
    },
    ({ destination, origin }) => {
      if (!destination.ok) throw explain(destination.error);
      const wish: Wish = { ...request, destination: destination.value, origin: null };
      if (origin.ok) {
        const away = origin.value && kmBetween(origin.value, destination.value) > SAME_TOWN_KM;
        return { wish: away ? { ...wish, origin: origin.value } : wish };
      }
      const originFailure = explain(origin.error);
      if (originFailure.status < 500)
        throw new AppError(ABOUT_ORIGIN[originFailure.code] ?? originFailure.code, originFailure.values);
      return { wish, originFailure };
    },
    { timeoutMs: PATIENCE.placesMs },
  )(request, run);
};

const gather: Step<{ places: Places }, Gathered> = ({ places: { wish, originFailure } }, run) => {
  const section = <Found>(result: Result<Section<Found>>, nothing: Found): Section<Found> =>
    result.ok ? result.value : { found: nothing, notes: [toProblem(explain(result.error), wish.language)] };
  const from =
    <Found>(find: (wish: Wish, signal: AbortSignal) => Promise<Section<Found>>): Step<Wish, Section<Found>> =>
    (_, { signal }) =>
      find(wish, signal);
  const noOrigin = originFailure && (() => Promise.reject(originFailure));

  return parallel<Wish, Gathered, Gathered>(
    {
      weather: from(findWeather),
      spots: from(findSpots),
      trains: from(noOrigin ?? findTrains),
      flights: from(noOrigin ?? findFlights),
      hotels: from(findHotels),
    },
    ({ weather, spots, trains, flights, hotels }) => ({
      weather: section(weather, []),
      spots: section(spots, []),
      trains: section(trains, { out: [], back: [] }),
      flights: section(flights, { out: [], back: [] }),
      hotels: section(hotels, []),
    }),
    { timeoutMs: PATIENCE.sourcesMs },
  )(wish, run);
};

const revisions = { paces: {}, dropped: [] };

const planner = sequence<{ request: TripRequest }>()
  .step('places', findPlaces)
  .step('gathered', gather)
  .step('schedule', ({ places: { wish }, gathered }, run) =>
    scheduleTrip({ wish, gathered, revisions }, run),
  );

export async function planTrip(request: TripRequest, run: Run): Promise<Plan> {
  const { places, gathered, schedule } = await planner.run({ request }, run);
  const { wish, originFailure } = places;
  const title = translate(wish.radiusKm ? planning.outing : planning.trip, wish.language, {
    days: wish.days,
    place: wish.destination.name,
  });
  const links = originFailure
    ? searchLinks(request)
    : searchLinks({ ...request, origin: wish.origin && request.origin }, wish);
  return { title, wish, gathered, links, revisions, ...schedule };
}

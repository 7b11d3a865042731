import { z } from 'zod';
import { clock } from '../../clock';
import { AppError } from '../../errors';
import { originOf } from '../../http/origin';
import { townName } from '../../places/names';
import type { Journey, Wish } from '../trip';
import { callTool } from './mcp';
import { currencyCode, link, minutesBetween, onClock, readableList, toCall, type Way } from './offer';

const SERVICE = 'Kiwi.com';

/** An airport may lie in the zone next to its city's, but no further. */
const ZONE_SLACK_MINUTES = 120;

const text = z.string().nullish();
const localTime = z.iso.datetime({ local: true }).transform((time) => time.slice(0, 16));
const itinerarySchema = z.object({
  price: z.number().positive().nullable().catch(null),
  priceFormatted: text,
  bookingUrl: link,
  outbound: z.object({
    from: z.string(),
    to: z.string(),
    departureTime: localTime,
    arrivalTime: localTime,
    durationSeconds: z.number().nullish(),
    stops: z.int().nonnegative().nullish(),
    segments: z
      .array(z.object({ from: text, to: text, fromName: text, toName: text, flightNumber: text }))
      .nullish(),
  }),
});
const replySchema = z.object({
  error: z.unknown().optional(),
  currency: currencyCode,
  itineraries: readableList(itinerarySchema).nullish(),
});

const airport = (code: string, name?: string | null) => (name ? `${name} (${code})` : code);

function toJourney(
  itinerary: z.infer<typeof itinerarySchema>,
  currency: string | null,
  way: Way,
): Journey | [] {
  const { outbound: leg, price: amount } = itinerary;
  const segments = leg.segments ?? [];
  const start = onClock(leg.departureTime, way.from.timeZone);
  const end = onClock(leg.arrivalTime, way.to.timeZone);
  const minutes = leg.durationSeconds ? Math.round(leg.durationSeconds / 60) : minutesBetween(start, end);
  const changesAirport = segments.slice(1).some(({ from }, index) => from !== segments[index]?.to);
  // Kiwi is given only a name. Times that don't fit our zones mean that it chose a namesake, such as the other London.
  const elsewhere = Math.abs(minutes - minutesBetween(start, end)) > ZONE_SLACK_MINUTES;
  if (changesAirport || elsewhere) return [];

  const services = segments.flatMap(({ flightNumber }) => flightNumber || []);
  const money = amount && currency ? { amount, currency } : null;
  const shown = itinerary.priceFormatted || (money && `${money.amount} ${money.currency}`);
  return {
    id: `kiwi:${leg.departureTime}:${leg.from}:${services.join('+')}`,
    mode: 'flight',
    from: toCall(airport(leg.from, segments[0]?.fromName), start),
    to: toCall(airport(leg.to, segments.at(-1)?.toName), end),
    minutes,
    services,
    transfers: leg.stops ?? Math.max(0, segments.length - 1),
    estimated: false,
    price: shown
      ? { text: shown, money, per: 'party', source: 'kiwi', checkedAt: clock.now().toISOString() }
      : null,
    url: itinerary.bookingUrl,
    source: 'kiwi',
  };
}

export async function kiwiFlights(way: Way, wish: Wish, signal: AbortSignal): Promise<Journey[]> {
  const server = { service: SERVICE, url: originOf('KIWI', SERVICE), signal, timeoutMs: 16_000 };
  const search = {
    flyFrom: townName(way.from.name),
    flyTo: townName(way.to.name),
    departureDate: way.date.split('-').toReversed().join('/'),
    adults: wish.adults,
    currency: wish.currency,
    allow_self_transfer: false,
    allow_diff_airport_connection: false,
  };
  const { error, currency, itineraries } = await callTool(
    server,
    { name: 'search-flight', arguments: search },
    replySchema,
  );
  if (error || !itineraries)
    throw new AppError(error ? 'search_failed' : 'service_bad_reply', { service: SERVICE });
  return itineraries.flatMap((itinerary) => toJourney(itinerary, currency, way));
}

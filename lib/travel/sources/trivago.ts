import { z } from 'zod';
import { clock } from '../../clock';
import { originOf } from '../../http/origin';
import { lastDay, roomsFor } from '../stay';
import type { Hotel, Price, Wish } from '../trip';
import { callTool } from './mcp';
import { currencyCode, link, readableList } from './offer';
import { readMoney } from './price-text';

const SERVICE = 'trivago';

const score = (best: number) => z.coerce.number().positive().max(best).nullable().catch(null);
const dealSchema = z.object({
  price_per_stay: z.string().nullable().catch(null),
  currency: currencyCode,
  deal_url: link,
});
// Prices come as a list of deals, or as one deal's fields on the hotel itself.
const hotelSchema = dealSchema.extend({
  accommodation_id: z.string(),
  accommodation_name: z.string().min(1),
  accommodation_url: link,
  hotel_rating: score(5),
  review_rating: z.preprocess((rating) => String(rating).replace(',', '.'), score(10)),
  latitude: z.number().min(-90).max(90).nullable().catch(null),
  longitude: z.number().min(-180).max(180).nullable().catch(null),
  main_image: link,
  deals: z.array(dealSchema).catch([]),
});
const listSchema = readableList(hotelSchema);
const replySchema = z.union([
  z.object({ accommodations: listSchema }).transform(({ accommodations }) => accommodations),
  z.object({ output: z.string() }).transform(({ output }) => listSchema.parse(JSON.parse(output))),
]);

function priceOf({ price_per_stay: text, currency }: z.infer<typeof dealSchema>): Price | null {
  if (!text) return null;
  return {
    text,
    money: readMoney(text, currency),
    per: 'party',
    source: 'trivago',
    checkedAt: clock.now().toISOString(),
  };
}

const amountOf = (price: Price | null) => price?.money?.amount ?? Number.MAX_VALUE;

function toHotel(hotel: z.infer<typeof hotelSchema>): Hotel {
  const { latitude, longitude } = hotel;
  const [cheapest] = [...hotel.deals, hotel]
    .map((deal) => ({ price: priceOf(deal), url: deal.deal_url }))
    .toSorted((a, b) => amountOf(a.price) - amountOf(b.price));
  return {
    id: `trivago:${hotel.accommodation_id}`,
    name: hotel.accommodation_name,
    at: latitude === null || longitude === null ? null : { latitude, longitude },
    stars: hotel.hotel_rating,
    rating: hotel.review_rating,
    price: cheapest?.price ?? null,
    url: cheapest?.url ?? hotel.accommodation_url,
    picture: hotel.main_image,
    source: 'trivago',
  };
}

export async function trivagoHotels(wish: Wish, signal: AbortSignal): Promise<Hotel[]> {
  // The time limit leaves room for Wikivoyage.
  const server = { service: SERVICE, url: `${originOf('TRIVAGO', SERVICE)}/mcp`, signal, timeoutMs: 9000 };
  const search = {
    latitude: wish.destination.latitude,
    longitude: wish.destination.longitude,
    arrival: wish.startDate,
    departure: lastDay(wish),
    adults: wish.adults,
    rooms: roomsFor(wish),
    currency: wish.currency,
    language: wish.language === 'zh' ? 'ZH_HANS_CN' : 'EN_US',
  };
  const tool = { name: 'trivago-accommodation-radius-search', arguments: search };
  return (await callTool(server, tool, replySchema)).map(toHotel);
}

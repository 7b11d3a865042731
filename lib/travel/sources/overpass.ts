import { z } from 'zod';
import { clock } from '../../clock';
import { AppError, isAppError } from '../../errors';
import { fetchJson } from '../../http/client';
import { originOf } from '../../http/origin';
import { webAddress } from '../../http/web-address';
import { singleton } from '../../singleton';
import type { Spot, Wish } from '../trip';
import { isIndoor } from './kinds';
import { type Findings, type Lead, shortened, withinReach } from './lead';
import { certainMoney } from './listed-price';

const service = 'Overpass';
const TIMEOUT_MS = 7000;
const REST_MS = 30_000;
const MAX_RADIUS_KM = 8;
const SIGHTS = ['attraction', 'museum', 'gallery', 'aquarium', 'viewpoint', 'zoo', 'theme_park'];

const point = z.object({ lat: z.number(), lon: z.number() });
const elementSchema = point.partial().extend({
  type: z.string(),
  id: z.number(),
  center: point.optional(),
  tags: z.record(z.string(), z.string()).default({}),
});

// A query that ran out of time is answered with 200 and a remark.
const replySchema = z
  .object({ elements: z.array(elementSchema), remark: z.string().optional() })
  .transform(({ elements, remark }) => {
    if (!remark?.includes('error')) return elements;
    throw new AppError(remark.includes('timed out') ? 'service_timeout' : 'service_bad_reply', { service });
  });

/** Overpass allows one request at a time, and none for a while after a 429. By origin. */
const queues = singleton('overpass', () => new Map<string, { last: Promise<unknown>; restsUntil: number }>());

function ask(query: string, signal: AbortSignal) {
  const origin = originOf('OVERPASS', service);
  const queue = queues.get(origin) ?? { last: Promise.resolve(), restsUntil: 0 };
  queues.set(origin, queue);
  // Time in the queue counts.
  const deadline = performance.now() + TIMEOUT_MS;
  const reply = queue.last.then(() => {
    if (clock.now().getTime() < queue.restsUntil) throw new AppError('service_busy', { service });
    const request = {
      service,
      url: `${origin}/api/interpreter`,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams({ data: query }).toString(),
      timeoutMs: Math.max(1, deadline - performance.now()),
      cacheMs: 24 * 3_600_000,
      signal,
    };
    return fetchJson(request, replySchema).catch((error: unknown) => {
      if (isAppError(error) && error.code === 'service_busy')
        queue.restsUntil = clock.now().getTime() + REST_MS;
      throw error;
    });
  });
  queue.last = reply.catch(() => null);
  return reply;
}

function queryFor({ destination: { latitude, longitude }, radiusKm }: Wish): string {
  const named = (km: number) =>
    `["name"](around:${Math.round(Math.min(radiusKm ?? km, km) * 1000)},${latitude},${longitude})`;
  const sights = `nwr["tourism"~"^(${SIGHTS.join('|')})$"]${named(MAX_RADIUS_KM)}`;
  // The limit on output knows nothing of fame, so the notable ones get a list of their own.
  return `[out:json][timeout:6];
(${sights}["wikidata"];nwr["leisure"~"^(park|garden)$"]["wikidata"]${named(MAX_RADIUS_KM)};);out center 150;
${sights}[!"wikidata"];out center 60;
node["amenity"="restaurant"]${named(2)};out 40;`;
}

function toLead({ type, id, center, tags, ...node }: z.infer<typeof elementSchema>, wish: Wish): Lead[] {
  const { lat, lon } = center ?? node;
  const name = tags[`name:${wish.language}`] ?? tags.name;
  const sort = [tags.tourism, tags.leisure, tags.amenity].find(
    (tag) => tag && [...SIGHTS, 'park', 'garden', 'restaurant'].includes(tag),
  );
  if (!name || !sort || lat === undefined || lon === undefined) return [];
  const charge = shortened(tags.charge);
  const spot: Spot = {
    id: `overpass:${type}/${id}`,
    kind: sort === 'restaurant' ? 'food' : 'sight',
    name,
    latitude: lat,
    longitude: lon,
    description: shortened(tags.description),
    url: webAddress(tags.website) ?? `https://www.openstreetmap.org/${encodeURIComponent(type)}/${id}`,
    picture: null,
    indoor: sort === 'restaurant' ? null : isIndoor(name, sort.replace('_', ' ')),
    hours: shortened(tags.opening_hours),
    price: charge
      ? {
          text: charge,
          money: certainMoney(charge, wish),
          per: 'person',
          source: 'overpass',
          checkedAt: clock.now().toISOString(),
        }
      : null,
    source: 'overpass',
  };
  const aliases = ['name', 'name:en', 'name:zh'].flatMap((tag) => tags[tag] ?? []);
  return [{ spot, wikidata: tags.wikidata ?? null, aliases, fame: tags.wikidata ? 0.25 : 0.05 }];
}

export async function overpassLeads(wish: Wish, signal: AbortSignal): Promise<Findings<Lead>> {
  try {
    const leads = (await ask(queryFor(wish), signal)).flatMap((element) => toLead(element, wish));
    return { found: leads.filter(({ spot }) => withinReach(spot, wish)), errors: [] };
  } catch (error) {
    signal.throwIfAborted();
    return { found: [], errors: [error] };
  }
}

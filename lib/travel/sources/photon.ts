import { z } from 'zod';
import { fetchJson, withQuery } from '../../http/client';
import { originOf } from '../../http/origin';
import { fold } from '../../places/names';
import type { Place } from '../../places/place';
import { hasChinese } from '../../text/chinese';

const label = z.string().optional();

const featureSchema = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]) }),
  properties: z.object({
    name: label,
    housenumber: label,
    street: label,
    district: label,
    city: label,
    state: label,
    country: label,
    countrycode: label,
  }),
});

const replySchema = z.object({ features: z.array(featureSchema) });

/** The share of the words in `text`, or of its Chinese characters, that a result accounts for. */
function coverage(text: string, { properties }: z.infer<typeof featureSchema>): number {
  const known = fold(Object.values(properties).join(' '));
  const words = text
    .split(/[\s,，]+|(\p{Script=Han})/u)
    .filter(Boolean)
    .map(fold);
  const telling = words.filter((word) => !/^(the|of|in|at|的|)$/.test(word));
  return telling.filter((word) => known.includes(word)).length / telling.length;
}

/** Photon matches loosely and nearly always offers something, so a result must account for `minCoverage` of the words. */
export async function findLandmark(
  text: string,
  minCoverage: number,
  signal: AbortSignal,
): Promise<(Place & { source: 'photon' }) | null> {
  // It refuses `zh`; `default` gives local names.
  const query = { q: text, limit: 5, lang: hasChinese(text) ? 'default' : 'en' };
  const url = withQuery(`${originOf('PHOTON', 'Photon')}/api`, query);
  const { features } = await fetchJson(
    { service: 'Photon', url, signal, retries: 1, cacheMs: 24 * 3_600_000 },
    replySchema,
  );
  const [best] = features
    .filter((feature) => coverage(text, feature) >= minCoverage)
    .sort((a, b) => coverage(text, b) - coverage(text, a));
  if (!best) return null;
  const { name, city, state, country, countrycode } = best.properties;
  const [longitude, latitude] = best.geometry.coordinates;
  return {
    name: name ?? text,
    region: city ?? state ?? null,
    country: country ?? null,
    countryCode: countrycode?.toUpperCase() ?? null,
    latitude,
    longitude,
    timeZone: null,
    source: 'photon',
  };
}

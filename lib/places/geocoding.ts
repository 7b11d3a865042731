import { z } from 'zod';
import { fetchJson, withQuery } from '../http/client';
import { originOf } from '../http/origin';

export const MAX_RESULTS = 100;

const label = z.string().nullish();

const candidateSchema = z.object({
  id: z.number().nullish(),
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  feature_code: label,
  population: z.number().nullish(),
  timezone: label,
  country_code: label,
  country: label,
  admin1: label,
  admin2: label,
  admin3: label,
});

export type Candidate = z.infer<typeof candidateSchema>;

// No match is a reply without `results`.
const replySchema = z.object({ results: z.array(candidateSchema).default([]), error: z.never().optional() });

/** Searches default names and those in `language`, which is also the language of the results. */
export async function searchPlaces(
  name: string,
  language: string,
  signal?: AbortSignal,
): Promise<Candidate[]> {
  const url = withQuery(`${originOf('GEOCODING', 'Open-Meteo')}/v1/search`, {
    name,
    count: MAX_RESULTS,
    language,
  });
  const request = { service: 'Open-Meteo', url, signal, cacheMs: 24 * 3_600_000 };
  return (await fetchJson(request, replySchema)).results;
}

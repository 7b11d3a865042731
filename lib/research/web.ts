import { z } from 'zod';
import { config } from '../config';
import { AppError, isAppError } from '../errors';
import { fetchJson, withQuery } from '../http/client';
import { originOf } from '../http/origin';
import { type Hits, MAX_RESULTS } from './findings';

type Search = (query: string, pictures: boolean, signal: AbortSignal) => Promise<Hits>;

const CACHE_MS = 10 * 60_000;

const field = z.string().nullish().catch(undefined);
const result = z.object({ title: field, url: field, content: field, img_src: field });
const toSource = ({ title, url, content }: z.infer<typeof result>) => ({ title, url, text: content });

const searxngReply = z
  .object({ results: z.array(result), unresponsive_engines: z.array(z.unknown()).default([]) })
  .transform(({ results, unresponsive_engines: silent }) => {
    if (results.length === 0 && silent.length > 0) throw new AppError('search_engines_silent');
    return results;
  });

const tavilyReply = z.object({ results: z.array(result), images: z.array(field).nullish() });

/** Rewords a refusal whose cause is known. */
const explain = (causes: Record<number, AppError['code']>) => (error: unknown) => {
  const code = isAppError(error) && causes[Number(error.values.status)];
  throw code ? new AppError(code) : error;
};

const searxng: Search = async (query, pictures, signal) => {
  const service = 'SearXNG';
  const url = withQuery(`${originOf('SEARXNG', service)}/search`, {
    q: query,
    format: 'json',
    categories: pictures ? 'images' : 'general',
  });
  const results = await fetchJson(
    { service, url, signal, retries: 1, cacheMs: CACHE_MS },
    searxngReply,
  ).catch(explain({ 403: 'searxng_json_off' }));
  // Some of its engines leave the scheme out.
  const images = results.map(({ img_src }) => img_src?.replace(/^\/\//, 'https://'));
  return { sources: results.map(toSource), pictures: pictures ? images : [] };
};

const tavily: Search = async (query, pictures, signal) => {
  const service = 'Tavily';
  const { results, images } = await fetchJson(
    {
      service,
      url: `${originOf('TAVILY', service)}/search`,
      headers: { authorization: `Bearer ${config().tavilyKey}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        query,
        search_depth: 'basic',
        max_results: MAX_RESULTS,
        include_images: pictures,
      }),
      signal,
      cacheMs: CACHE_MS,
    },
    tavilyReply,
  ).catch(explain({ 401: 'tavily_key_refused' }));
  return { sources: results.map(toSource), pictures: images ?? [] };
};

/** The search that the operator set up, if any. Their own SearXNG comes before a service that counts credits. */
export function webSearch(): Search | undefined {
  const { origins, tavilyKey } = config();
  if (origins.SEARXNG !== 'off') return searxng;
  return tavilyKey && origins.TAVILY !== 'off' ? tavily : undefined;
}

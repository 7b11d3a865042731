import { z } from 'zod';
import type { Language } from '@/messages/catalogue';
import { AppError } from '../errors';
import { fetchJson, withQuery } from '../http/client';
import { originOf } from '../http/origin';
import { shareCall } from '../http/share';
import type { Point } from '../places/distance';

const SITES = { Wikipedia: 'WIKIPEDIA', Wikivoyage: 'WIKIVOYAGE' } as const;
const MAX_RADIUS_KM = 10;

export interface Wiki {
  site: keyof typeof SITES;
  language: Language;
}

type Query = Record<string, string | number>;

const pageSchema = z.object({
  title: z.string(),
  /** Its place in a search's results. */
  index: z.number().optional(),
  description: z.string().optional(),
  extract: z.string().optional(),
  thumbnail: z.object({ source: z.string() }).optional(),
  coordinates: z.array(z.object({ lat: z.number(), lon: z.number() })).optional(),
  pageprops: z.object({ wikibase_item: z.string().optional() }).optional(),
  revisions: z
    .array(z.object({ slots: z.object({ main: z.object({ content: z.string().optional() }) }).optional() }))
    .optional(),
});

export type Page = z.infer<typeof pageSchema>;

const fault = z.object({ code: z.string() });

// No hits is a reply without `query`, and a failure can come with status 200.
const replySchema = z.object({
  query: z.object({ pages: z.array(pageSchema).default([]) }).optional(),
  error: fault.optional(),
  errors: z.array(fault).optional(),
});

const originOfWiki = ({ site, language }: Wiki) => originOf(SITES[site], site, language);

const inPath = (title: string) => title.replaceAll(' ', '_').split('/').map(encodeURIComponent).join('/');

export const pageUrl = (wiki: Wiki, title: string) => `${originOfWiki(wiki)}/wiki/${inPath(title)}`;

/** Redirects to a thumbnail of the file. */
export const pictureUrl = (wiki: Wiki, file: string) =>
  `${originOfWiki(wiki)}/wiki/Special:FilePath/${encodeURIComponent(file.replaceAll(' ', '_'))}?width=500`;

/** The part of a query that picks the pages around a point. */
export const around = ({ latitude, longitude }: Point, radiusKm = MAX_RADIUS_KM): Query => ({
  generator: 'geosearch',
  ggscoord: `${latitude}|${longitude}`,
  ggsradius: Math.max(10, Math.round(Math.min(radiusKm, MAX_RADIUS_KM) * 1000)),
});

/** The pages that `query` picks, in the search's order. */
export async function queryPages(wiki: Wiki, query: Query, signal: AbortSignal): Promise<Page[]> {
  const service = wiki.site;
  const url = withQuery(`${originOfWiki(wiki)}/w/api.php`, {
    action: 'query',
    format: 'json',
    formatversion: 2,
    ...(wiki.language === 'zh' && { variant: 'zh-cn' }),
    ...query,
  });
  const schema = replySchema.transform((reply) => {
    const error = reply.error ?? reply.errors?.[0];
    if (error)
      throw new AppError(/ratelimit|busy/.test(error.code) ? 'service_busy' : 'service_bad_reply', {
        service,
      });
    return (reply.query?.pages ?? []).sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  });
  const request = { service, url, timeoutMs: 4500, retries: 1, maxBytes: 4_000_000, cacheMs: 24 * 3_600_000 };
  return shareCall(url, (shared) => fetchJson({ ...request, signal: shared }, schema), signal);
}

import type { Language } from '@/messages/catalogue';
import type { Point } from '../../places/distance';
import { withoutSuffix } from '../../places/names';
import { around, type Page, queryPages, type Wiki } from '../../wikimedia/client';
import { readTemplates } from '../../wikimedia/wikitext';
import type { Wish } from '../trip';
import { type Findings, withinReach } from './lead';

const ENOUGH_SIGHTS = 12;
const MAX_PAGES = 10;
const CONTENT = { prop: 'revisions', rvprop: 'content', rvslots: 'main' };

export interface Listing {
  /** see, do, eat, sleep and others. */
  type: string;
  name: string;
  at: Point | null;
  fields: Map<string, string>;
  wiki: Wiki;
  page: string;
}

const wikitextOf = (page: Page) => page.revisions?.[0]?.slots?.main.content ?? '';

function pointOf(fields: Listing['fields']): Point | null {
  const [latitude, longitude] = [
    Number(fields.get('lat') || Number.NaN),
    Number(fields.get('long') || Number.NaN),
  ];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
}

function listingsOf(page: Page, wiki: Wiki): Listing[] {
  return readTemplates(wikitextOf(page)).flatMap(({ name: template, fields }) => {
    const type = ['listing', 'marker'].includes(template) ? fields.get('type') : template;
    const name = fields.get('name');
    return type && name ? [{ type, name, at: pointOf(fields), fields, wiki, page: page.title }] : [];
  });
}

/** A big city's page links to its districts as "City/District". */
function districtsOf(page: Page): string[] {
  const links = Array.from(wikitextOf(page).matchAll(/\[\[([^[\]|#]+)/g), ([, title = '']) => title.trim());
  return links.filter((title) => title.startsWith(`${page.title}/`));
}

/**
 * The listings on the pages around the destination, which one request brings, districts included. If they hold few
 * sights, a second round asks for the city and its other districts by title, and for the English edition.
 */
export async function findListings(wish: Wish, signal: AbortSignal): Promise<Findings<Listing>> {
  const { destination, language } = wish;
  const findings: Findings<Listing> = { found: [], errors: [] };
  const isNear = ({ at }: Listing) => at !== null && withinReach(at, wish);

  async function read(edition: Language, query: Parameters<typeof queryPages>[1]) {
    const wiki: Wiki = { site: 'Wikivoyage', language: edition };
    const pages = await queryPages(wiki, { ...query, ...CONTENT }, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      findings.errors.push(error);
      return [];
    });
    const listings = pages
      .map((page) => listingsOf(page, wiki))
      // A title can lead to a namesake on another continent.
      .filter((onPage) => !('titles' in query) || onPage.some(isNear))
      .flat();
    return { pages, listings: listings.filter((listing) => !listing.at || isNear(listing)) };
  }

  const nearby = { ...around(destination), ggslimit: MAX_PAGES };
  const { pages, listings } = await read(language, nearby);
  findings.found.push(...listings);
  const sights = listings.filter(({ type, at }) => type === 'see' && at);
  if (findings.errors.length > 0 || sights.length >= ENOUGH_SIGHTS) return findings;

  const titles = [
    ...new Set([destination.name, withoutSuffix(destination.name), ...pages.flatMap(districtsOf)]),
  ]
    .filter((title) => !title.includes('|') && !pages.some((page) => page.title === title))
    .slice(0, MAX_PAGES);
  const more = await Promise.all([
    titles.length > 0 ? read(language, { titles: titles.join('|'), redirects: 1, converttitles: 1 }) : null,
    language === 'en' ? null : read('en', nearby),
  ]);
  findings.found.push(...more.flatMap((result) => result?.listings ?? []));
  return findings;
}

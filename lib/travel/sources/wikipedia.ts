import type { Language } from '@/messages/catalogue';
import { webAddress } from '../../http/web-address';
import { fold } from '../../places/names';
import { around, type Page, pageUrl, queryPages, type Wiki } from '../../wikimedia/client';
import type { Spot, Wish } from '../trip';
import { isIndoor, isSight } from './kinds';
import { type Findings, type Lead, shortened, withinReach } from './lead';

const ENOUGH_SIGHTS = 8;

/** The most pages that one request gives pictures for. */
const MAX_PAGES = 50;

const QUERY = {
  ggssort: 'relevance',
  ggslimit: MAX_PAGES,
  prop: 'coordinates|description|extracts|pageimages|pageprops',
  colimit: 'max',
  exintro: 1,
  explaintext: 1,
  exchars: 300,
  exlimit: 'max',
  piprop: 'thumbnail',
  pithumbsize: 500,
  pilimit: 'max',
  ppprop: 'wikibase_item',
};

function toLead(page: Page, rank: number, wiki: Wiki): Lead[] {
  const { title, description } = page;
  const [at] = page.coordinates ?? [];
  const picture = webAddress(page.thumbnail?.source);
  const sight = isSight(title, description);
  if (!at || !(sight ?? picture)) return [];
  const spot: Spot = {
    id: `wikipedia:${fold(title)}`,
    kind: 'sight',
    name: title.replace(/ \([^()]*\)$/, ''),
    latitude: at.lat,
    longitude: at.lon,
    description: shortened(page.extract || description),
    url: pageUrl(wiki, title),
    picture,
    indoor: isIndoor(title, description),
    hours: null,
    price: null,
    source: 'wikipedia',
  };
  const fame = (1 - rank / MAX_PAGES) * (sight ? 0.8 : 0.3);
  return [{ spot, wikidata: page.pageprops?.wikibase_item ?? null, aliases: [title], fame }];
}

/** Sights with an article, from the user's edition, and from the English one too if those are few. */
export async function wikipediaLeads(wish: Wish, signal: AbortSignal): Promise<Findings<Lead>> {
  const query = { ...around(wish.destination, wish.radiusKm ?? undefined), ...QUERY };
  const found: Lead[] = [];
  try {
    for (const language of new Set<Language>([wish.language, 'en'])) {
      const wiki: Wiki = { site: 'Wikipedia', language };
      const leads = (await queryPages(wiki, query, signal)).flatMap((page, rank) => toLead(page, rank, wiki));
      found.push(...leads.filter(({ spot }) => withinReach(spot, wish)));
      if (found.length >= ENOUGH_SIGHTS) break;
    }
    return { found, errors: [] };
  } catch (error) {
    signal.throwIfAborted();
    return { found, errors: [error] };
  }
}

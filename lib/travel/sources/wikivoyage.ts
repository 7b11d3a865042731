import { clock } from '../../clock';
import { webAddress } from '../../http/web-address';
import { fold } from '../../places/names';
import { pageUrl, pictureUrl } from '../../wikimedia/client';
import type { Hotel, Price, Spot, Wish } from '../trip';
import { isIndoor } from './kinds';
import { type Findings, type Lead, shortened } from './lead';
import { certainMoney } from './listed-price';
import { findListings, type Listing } from './wikivoyage-listings';

const MAX_HOTELS = 12;
const KINDS = new Map<string, Spot['kind']>([
  ['see', 'sight'],
  ['do', 'sight'],
  ['eat', 'food'],
]);

function basics({ name, at, fields, wiki, page }: Listing) {
  const image = fields.get('image')?.replace(/^(file|image):/i, '');
  return {
    // Branches of a chain share a name.
    id: `wikivoyage:${fold(name)}${at ? `@${at.latitude},${at.longitude}` : ''}`,
    name,
    picture: image ? pictureUrl(wiki, image) : null,
    source: 'wikivoyage' as const,
    url: pageUrl(wiki, page),
  };
}

function priceOf({ fields, type }: Listing, wish: Wish): Price | null {
  const text = shortened(fields.get('price'));
  if (!text) return null;
  // A room's price names neither its nights nor its guests, so it is no price for the stay.
  const room = type === 'sleep';
  return {
    text,
    money: room ? null : certainMoney(text, wish),
    per: room ? 'party' : 'person',
    source: 'wikivoyage',
    checkedAt: clock.now().toISOString(),
  };
}

function toLead(listing: Listing, wish: Wish): Lead[] {
  const { type, name, at, fields } = listing;
  const kind = KINDS.get(type);
  // "Do" also holds festivals, tours and classes, which cannot be walked into on any day.
  if (!kind || !at || (type === 'do' && isIndoor(name) === null)) return [];
  const signsOfFame = ['wikidata', 'wikipedia', 'image', 'content'].filter((field) => fields.get(field));
  const spot: Spot = {
    ...basics(listing),
    ...at,
    kind,
    description: shortened(fields.get('content')),
    indoor: kind === 'food' ? null : isIndoor(name),
    hours: shortened(fields.get('hours')),
    price: priceOf(listing, wish),
  };
  const aliases = ['alt', 'wikipedia'].flatMap((field) => fields.get(field) || []);
  const fame = (type === 'do' ? 0.1 : 0.3) + signsOfFame.length / 10;
  return [{ spot, wikidata: fields.get('wikidata') || null, aliases, fame }];
}

export async function wikivoyageLeads(wish: Wish, signal: AbortSignal): Promise<Findings<Lead>> {
  const { found, errors } = await findListings(wish, signal);
  return { found: found.flatMap((listing) => toLead(listing, wish)), errors };
}

/** Throws when Wikivoyage failed and gave none. */
export async function wikivoyageHotels(wish: Wish, signal: AbortSignal): Promise<Hotel[]> {
  const { found, errors } = await findListings(wish, signal);
  const beds = found.filter(({ type }) => type === 'sleep');
  if (beds.length === 0 && errors.length > 0) throw errors[0];
  return beds
    .filter(({ wiki }) => wiki.language === beds[0]?.wiki.language)
    .sort((a, b) => Number(!a.at) - Number(!b.at))
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .slice(0, MAX_HOTELS)
    .map((listing) => {
      const hotel = basics(listing);
      const url = webAddress(listing.fields.get('url')) ?? hotel.url;
      return { ...hotel, url, at: listing.at, stars: null, rating: null, price: priceOf(listing, wish) };
    });
}

import { kmBetween } from '../../places/distance';
import { fold } from '../../places/names';
import { hasChinese } from '../../text/chinese';
import type { Lead } from '../sources/lead';
import { overpassLeads } from '../sources/overpass';
import { wikipediaLeads } from '../sources/wikipedia';
import { wikivoyageLeads } from '../sources/wikivoyage';
import type { Section, Spot, Wish } from '../trip';
import { toNotes } from './notes';

const MAX_SIGHTS = 60;
const MAX_FOOD = 20;
const SIGHTS_A_DAY = 3;
/** No trip needs Overpass once there are this many. */
const PLENTY = 15;

const namesOf = ({ spot, aliases }: Lead) =>
  [spot.name, ...aliases].map((name) => fold(name.replace(/^the |,.*/gi, ''))).filter(Boolean);

function isSame(a: Lead, b: Lead): boolean {
  if (a.spot.id === b.spot.id) return true;
  if (a.wikidata && b.wikidata) return a.wikidata === b.wikidata;
  const km = kmBetween(a.spot, b.spot);
  // Sources put a lake or a park at different points, while restaurants of one name are branches.
  if (a.spot.kind !== b.spot.kind || km > (a.spot.kind === 'sight' ? 3 : 0.2)) return false;
  const alike = (one: string, other: string) =>
    one === other || (km < 0.15 && (one.includes(other) || other.includes(one)));
  return namesOf(a).some((one) => namesOf(b).some((other) => alike(one, other)));
}

/** `known` keeps its source, so it takes no text from another; a picture, hours and a price fill its gaps. */
function combine(known: Lead, other: Lead, { language }: Wish): Lead {
  const readable = ({ spot }: Lead) => language !== 'zh' || hasChinese(spot.name);
  const [main, extra] = !readable(known) && readable(other) ? [other, known] : [known, other];
  const { picture, indoor, hours, price } = main.spot;
  return {
    spot: {
      ...main.spot,
      picture: picture ?? extra.spot.picture,
      indoor: indoor ?? extra.spot.indoor,
      hours: hours ?? extra.spot.hours,
      price: price ?? extra.spot.price,
    },
    wikidata: main.wikidata ?? extra.wikidata,
    aliases: [...main.aliases, extra.spot.name, ...extra.aliases],
    fame: main.spot.source === extra.spot.source ? Math.max(main.fame, extra.fame) : main.fame + extra.fame,
  };
}

/** One of each, best known first. */
function merge(leads: Lead[], wish: Wish): Spot[] {
  const merged: Lead[] = [];
  for (const lead of leads) {
    const index = merged.findIndex((known) => isSame(known, lead));
    const known = merged[index];
    if (known) merged[index] = combine(known, lead, wish);
    else merged.push(lead);
  }
  const spots = merged.sort((a, b) => b.fame - a.fame).map(({ spot }) => spot);
  return [
    ...spots.filter(({ kind }) => kind === 'sight').slice(0, MAX_SIGHTS),
    ...spots.filter(({ kind }) => kind === 'food').slice(0, MAX_FOOD),
  ];
}

/** Two rounds of Wikimedia and one of Overpass take 16 seconds at worst. */
export async function findSpots(wish: Wish, signal: AbortSignal): Promise<Section<Spot[]>> {
  const findings = await Promise.all([wikivoyageLeads(wish, signal), wikipediaLeads(wish, signal)]);
  const spotsSoFar = () =>
    merge(
      findings.flatMap((source) => source.found),
      wish,
    );
  let found = spotsSoFar();
  if (found.filter(({ kind }) => kind === 'sight').length < Math.min(wish.days * SIGHTS_A_DAY, PLENTY)) {
    findings.push(await overpassLeads(wish, signal));
    found = spotsSoFar();
  }
  return {
    found,
    notes: toNotes(
      findings.flatMap(({ errors }) => errors),
      wish.language,
    ),
  };
}

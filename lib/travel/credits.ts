/** Who a trip's facts came from, and where to see its places on a map. Pure, so that pages can use it. */
import type { Point } from '../places/distance';
import type { Source, Trip, TripDay } from './trip';

export interface Credit {
  name: string;
  url: string;
  /** Null where the data is under the service's own terms. */
  licence: string | null;
}

const OPEN_STREET_MAP = 'https://www.openstreetmap.org';

export const CREDITS: Record<Source, Credit> = {
  openMeteo: { name: 'Open-Meteo / GeoNames', url: 'https://open-meteo.com/', licence: 'CC BY 4.0' },
  photon: { name: 'Photon / OpenStreetMap', url: 'https://photon.komoot.io/', licence: 'ODbL' },
  wikivoyage: { name: 'Wikivoyage', url: 'https://www.wikivoyage.org/', licence: 'CC BY-SA 4.0' },
  wikipedia: { name: 'Wikipedia', url: 'https://www.wikipedia.org/', licence: 'CC BY-SA 4.0' },
  overpass: { name: '© OpenStreetMap contributors', url: `${OPEN_STREET_MAP}/copyright`, licence: 'ODbL' },
  transitous: { name: 'Transitous', url: 'https://transitous.org/sources/', licence: null },
  railChina: { name: '12306', url: 'https://www.12306.cn/', licence: null },
  kiwi: { name: 'Kiwi.com', url: 'https://www.kiwi.com/', licence: null },
  trivago: { name: 'trivago', url: 'https://www.trivago.com/', licence: null },
};

/** The sources that gave this trip something, in the order of `CREDITS`. */
export function sourcesOf({ wish, gathered, days }: Pick<Trip, 'wish' | 'gathered' | 'days'>): Source[] {
  const { spots, trains, flights, hotels } = gathered;
  const journeys = [trains, flights].flatMap(({ found }) => [...found.out, ...found.back]);
  // A card's trip has only the spots that are in its days.
  const visited = days.flatMap(({ stops }) => stops.flatMap(({ spot }) => spot ?? []));
  const used = new Set(
    [...spots.found, ...visited, ...journeys, ...hotels.found].flatMap(({ source, price }) => [
      source,
      // One source's sight can have another's price.
      price?.source,
    ]),
  );
  // Open-Meteo finds the towns as well as the weather, and Photon the landmark of an outing.
  used.add('openMeteo');
  // Transitous routes over OpenStreetMap, and asks that it be credited.
  if (used.has('transitous')) used.add('overpass');
  if (wish.radiusKm !== null) used.add('photon');
  // Photon also finds a town that the gazetteer lacks.
  used.add(wish.destination.source).add(wish.origin?.source);
  return (Object.keys(CREDITS) as Source[]).filter((source) => used.has(source));
}

const degrees = ({ latitude, longitude }: Point) => [latitude.toFixed(5), longitude.toFixed(5)];

export function mapLink(point: Point): string {
  const [latitude, longitude] = degrees(point);
  return `${OPEN_STREET_MAP}/?mlat=${latitude}&mlon=${longitude}#map=17/${latitude}/${longitude}`;
}

/**
 * A walk through the day's stops, or null with fewer than two. OpenStreetMap's own page takes only a start and an
 * end, so this is the router behind it.
 */
export function routeLink({ stops }: Pick<TripDay, 'stops'>): string | null {
  const points = stops.flatMap(({ spot }) => (spot ? [`loc=${degrees(spot).join(',')}`] : []));
  return points.length < 2 ? null : `https://routing.openstreetmap.de/?${points.join('&')}&srv=2`;
}

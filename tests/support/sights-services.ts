import { setTimeout as sleep } from 'node:timers/promises';
import { kmBetween } from '../../lib/places/distance';
import { landscapePng } from './png';
import { startServer } from './server';
import { CITIES, inLanguage, placesIn } from './sights-places';

// A loopback stand-in for Photon, Wikivoyage, Wikipedia and Overpass, with made-up places.

const toPoint = ([latitude, longitude]) => ({ latitude: Number(latitude), longitude: Number(longitude) });
const cityAt = (point) => CITIES.find((city) => kmBetween(city, point) < 15);
const centreOf = (query) => toPoint(query.get('ggscoord').split('|'));
const withPages = (pages) => ({ batchcomplete: true, ...(pages.length > 0 && { query: { pages } }) });

function photon({ query }) {
  if (!/canton tower|广州塔/i.test(query.get('q'))) return { features: [] };
  const [name, city, country] = ['Canton Tower/广州塔', 'Guangzhou/广州市', 'China/中国'].map((names) =>
    inLanguage(names, query.get('lang') === 'en' ? 'en' : 'zh'),
  );
  const geometry = { type: 'Point', coordinates: [113.319, 23.109] };
  return { features: [{ geometry, properties: { name, city, country, countrycode: 'CN' } }] };
}

const listing = ({ id, type, name, description, latitude, longitude, hours, price }) => `* {{${type}
| name=${name} | alt= | url= | lat=${latitude} | long=${longitude}
| hours=${hours} | price=${price}${type === 'see' ? ` | wikidata=Q${id} | image=Place ${id}.png` : ''}
| content='''${description}'''{{dead link|date=2020}}
}}`;

function wikivoyage({ query, language }) {
  const titles = query.get('titles')?.split('|');
  const city = titles
    ? CITIES.findLast(({ names }) => titles.includes(inLanguage(names, language)))
    : cityAt(centreOf(query));
  if (!city) return withPages(titles?.map((title) => ({ title, missing: true })) ?? []);
  const listed = placesIn(city, language).filter(({ type }) => ['see', 'eat', 'sleep'].includes(type));
  const content = listed.map(listing).join('\n');
  return withPages([
    { title: inLanguage(city.names, language), revisions: [{ slots: { main: { content } } }] },
  ]);
}

function wikipedia({ query, language, origin }) {
  const centre = centreOf(query);
  const city = cityAt(centre);
  const pages = (city ? placesIn(city, language) : [])
    .filter(({ type }) => ['see', 'wiki', 'other'].includes(type))
    .filter((place) => kmBetween(place, centre) * 1000 <= Number(query.get('ggsradius')))
    .map(({ id, name, description, latitude, longitude }, index) => ({
      index,
      title: name,
      description,
      coordinates: [{ lat: latitude, lon: longitude }],
      thumbnail: { source: `${origin}/pictures/Place_${id}.png` },
      pageprops: { wikibase_item: `Q${id}` },
    }));
  // The real service's order is not the search's either.
  return withPages(pages.reverse());
}

function overpass({ body }) {
  const [, ...centre] = /around:\d+,([-\d.]+),([-\d.]+)/.exec(new URLSearchParams(body).get('data'));
  const city = cityAt(toPoint(centre));
  if (!city) return { elements: [] };
  const chinese = placesIn(city, 'zh');
  const elements = placesIn(city, 'en').flatMap(
    ({ id, type, name, latitude: lat, longitude: lon, hours }, index) => {
      const tags = { name, 'name:zh': chinese[index].name, opening_hours: hours || undefined };
      if (type === 'eat') return { type: 'node', id, lat, lon, tags: { ...tags, amenity: 'restaurant' } };
      return type === 'see'
        ? { type: 'way', id, center: { lat, lon }, tags: { ...tags, tourism: 'attraction' } }
        : [];
    },
  );
  return { elements };
}

const SERVICES = { photon, wikivoyage, wikipedia, overpass };

/**
 * `env` points a process at this server, and `origins` can be assigned to `config().origins`.
 * `overrides[name]`, for photon, wikivoyage, wikipedia, overpass or pictures, is an HTTP status to fail with, or a
 * function of the reply and the URL that changes the reply. `delayMs`, given here or set later, holds back every reply.
 */
export async function startSightsServices({ delayMs = 0 } = {}) {
  const requests: URL[] = [];
  const overrides: Record<string, number | ((reply, url) => unknown)> = {};
  const server = await startServer(async ({ url, body, response }) => {
    requests.push(url);
    await sleep(services.delayMs);
    const picture = /Place_(\d+)\.png$/.exec(url.pathname);
    const [, name, language] = picture ? ['', 'pictures'] : url.pathname.split('/');
    const known = picture || (SERVICES[name] && /\/(api|api\.php|interpreter)$/.test(url.pathname));
    const override = known ? (overrides[name] ?? ((reply) => reply)) : 404;
    if (typeof override === 'number') return void response.writeHead(override).end('Made-up failure');
    if (picture)
      return void response.setHeader('content-type', 'image/png').end(landscapePng(Number(picture[1])));
    return override(SERVICES[name]({ query: url.searchParams, body, language, origin: server.origin }), url);
  });
  const origins = {
    PHOTON: `${server.origin}/photon`,
    WIKIVOYAGE: `${server.origin}/wikivoyage/{lang}`,
    WIKIPEDIA: `${server.origin}/wikipedia/{lang}`,
    OVERPASS: `${server.origin}/overpass`,
  };
  const env = Object.fromEntries(
    Object.entries(origins).map(([name, origin]) => [`ERRAND_URL_${name}`, origin]),
  );
  const services = { ...server, requests, overrides, origins, env, delayMs };
  return services;
}

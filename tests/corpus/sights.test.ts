import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { locate } from '@/lib/travel/gather/places';
import { fetchPastDays } from '@/lib/travel/sources/archive';
import { overpassLeads } from '@/lib/travel/sources/overpass';
import { wikipediaLeads } from '@/lib/travel/sources/wikipedia';
import { wikivoyageHotels, wikivoyageLeads } from '@/lib/travel/sources/wikivoyage';
import { signal, useSightsServices, wishFor } from '../travel/gather/sights';
import { useOpenMeteo } from '../weather/service';

const meteo = useOpenMeteo();
const services = useSightsServices();
const recording = (name) =>
  JSON.parse(readFileSync(`${process.env.ERRAND_CORPUS_DIR}/services/samples/${name}.json`, 'utf8'));
const replay = (service, name) => (services.overrides[service] = () => recording(name));
const rhodes = wishFor({}, { name: 'Rhodes', countryCode: 'GR', latitude: 36.44, longitude: 28.22 });
const call = (index) => recording('wikimedia/rhodes-five-calls').calls[index].response;

test('reads a recorded Wikivoyage page into plain sights, food and hotels', async () => {
  services.overrides.wikivoyage = () => call(1);
  const spots = (await wikivoyageLeads(rhodes, signal)).found.map(({ spot }) => spot);
  expect(spots.filter(({ kind }) => kind === 'sight').length).toBeGreaterThan(10);
  for (const { name, description } of spots)
    expect(`${name} ${description}`).not.toMatch(/\{\{|\[\[|''|\[http|\|/);
  const hotels = await wikivoyageHotels(rhodes, signal);
  expect(hotels.length).toBeGreaterThan(5);
  expect(hotels.filter(({ price }) => price?.money)).toEqual([]);
});

test('keeps recorded beaches and drops the town', async () => {
  replay('wikipedia', 'wikimedia/generator-geosearch');
  const { found } = await wikipediaLeads(wishFor({}, { latitude: 37.25, longitude: -122.4 }), signal);
  expect(found.map(({ spot }) => spot.indoor)).toEqual([false, false]);
});

test('tells a recorded error from an empty search', async () => {
  replay('wikipedia', 'wikimedia/error');
  expect((await wikipediaLeads(rhodes, signal)).errors).toMatchObject([{ code: 'service_bad_reply' }]);
  replay('wikipedia', 'wikimedia/generator-geosearch-empty');
  expect(await wikipediaLeads(rhodes, signal)).toEqual({ found: [], errors: [] });
});

test('reads Overpass’s recorded timeout and places', async () => {
  replay('overpass', 'overpass/timeout-remark-200');
  expect((await overpassLeads(rhodes, signal)).errors).toMatchObject([{ code: 'service_timeout' }]);
  replay('overpass', 'overpass/named-nodes-rhodes');
  expect((await overpassLeads(rhodes, signal)).found.length).toBeGreaterThan(0);
});

test('locates a recorded landmark', async () => {
  replay('photon', 'photon/landmark-london');
  const place = await locate('Sherlock Holmes Museum', { language: 'en', landmark: true, signal });
  expect(place).toMatchObject({ countryCode: 'GB', timeZone: 'Europe/London' });
});

test('reads recorded past weather', async () => {
  const archive = recording('open-meteo/archive-daily-dalat');
  meteo.overrides['/v1/archive'] = () => archive;
  const days = await fetchPastDays(rhodes, archive.daily.time[0], archive.daily.time.at(-1), signal);
  expect(days.map(({ high }) => high)).toEqual(archive.daily.temperature_2m_max);
});

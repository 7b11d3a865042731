import { expect, test } from 'vitest';
import { config } from '@/lib/config';
import { kmBetween } from '@/lib/places/distance';
import { findSpots } from '@/lib/travel/gather/spots';
import { wikivoyageHotels } from '@/lib/travel/sources/wikivoyage';
import { signal, useSightsServices, wishFor } from './sights';

const services = useSightsServices();
const find = (changes?, place?) => findSpots(wishFor(changes, place), signal);
const asked = (name) => services.requests.filter((url) => url.pathname.startsWith(`/${name}`));
const page = (title, content) => ({
  query: { pages: [{ title, revisions: [{ slots: { main: { content } } }] }] },
});

test.each([
  ['en', 'Mirror Lake', 'Silk Museum'],
  ['zh', '镜湖', '丝绸博物馆'],
])('merges listings and articles in %s, from one request to each', async (language, best, museum) => {
  const { found, notes } = await find({ language });
  expect(notes).toEqual([]);
  expect(services.requests).toHaveLength(2);
  expect(found.filter(({ kind }) => kind === 'sight')).toHaveLength(25);
  expect(found.filter(({ kind }) => kind === 'food')).toHaveLength(7);
  expect(found[0]).toMatchObject({ name: best, indoor: false });
  expect(found.find(({ name }) => name === museum)).toMatchObject({
    indoor: true,
    hours: '09:00-17:00',
    price: { money: { amount: 20, currency: 'CNY' } },
  });
  expect((await fetch(found[0].picture)).headers.get('content-type')).toBe('image/png');
});

test('keeps an outing within its radius', async () => {
  const { found } = await find({ radiusKm: 2, days: 1 });
  expect(found.length).toBeGreaterThan(5);
  for (const spot of found) expect(kmBetween(spot, wishFor().destination)).toBeLessThanOrEqual(2);
});

test('fetches a page once for sights and hotels, even if one of them gives up', async () => {
  const leaving = new AbortController();
  const spots = findSpots(wishFor(), leaving.signal);
  const hotels = wikivoyageHotels(wishFor(), signal);
  leaving.abort(new Error('stopped'));
  await expect(spots).rejects.toThrow('stopped');
  expect((await hotels)[0]).toMatchObject({
    name: 'Willow Bank Hotel',
    price: { text: '¥520', money: null },
  });
  expect(asked('wikivoyage')).toHaveLength(1);
});

test('follows a big city to its districts', async () => {
  services.overrides.wikivoyage = (_, url) =>
    url.searchParams.get('titles') === 'Hangzhou/West'
      ? page(
          'Hangzhou/West',
          '{{listing|type=see|name=Stone Arch|lat=30.31|long=120.1}} {{see|name=Nowhere|lat=|long=}}',
        )
      : page('Hangzhou', '[[Hangzhou/West|The west]]');
  const { found } = await find();
  expect(found.filter(({ source }) => source === 'wikivoyage')).toMatchObject([{ name: 'Stone Arch' }]);
});

test('fills a thin Chinese edition from the English one, keeping Chinese names', async () => {
  services.overrides.wikivoyage = (reply, url) => (url.pathname.includes('/zh/') ? {} : reply);
  const { found } = await find({ language: 'zh' });
  expect(found.filter(({ kind }) => kind === 'sight')).toHaveLength(25);
  expect(found.find(({ name }) => name === '丝绸博物馆').hours).toBe('09:00-17:00');
});

test('drops addresses that are not on the web', async () => {
  services.overrides.wikivoyage = () => page('Hangzhou', '{{sleep|name=Inn|url=javascript:alert(1)}}');
  expect((await wikivoyageHotels(wishFor(), signal))[0].url).toMatch(/^http:.*\/wiki\/Hangzhou$/);
});

test('falls back to Overpass, and names the sources that failed or are off', async () => {
  config().origins.WIKIVOYAGE = 'off';
  services.overrides.wikipedia = () => ({ error: { code: 'ratelimited' } });
  const { found, notes } = await find();
  expect(notes.map(({ code }) => code)).toEqual(['source_off', 'service_busy']);
  expect(found).toHaveLength(27);
  await expect(wikivoyageHotels(wishFor(), signal)).rejects.toMatchObject({ code: 'source_off' });
});

test('has no note when there is nothing to find', async () => {
  expect(await find({}, { latitude: 0, longitude: 0 })).toEqual({ found: [], notes: [] });
});

test('leaves Overpass alone after it says it is busy', async () => {
  services.overrides.overpass = 429;
  const both = await Promise.all([0, 1].map((latitude) => find({}, { latitude })));
  expect(both).toMatchObject([{ notes: [{ code: 'service_busy' }] }, { notes: [{ code: 'service_busy' }] }]);
  expect(asked('overpass')).toHaveLength(1);
});

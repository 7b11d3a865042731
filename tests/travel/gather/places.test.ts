import { expect, test } from 'vitest';
import { config } from '@/lib/config';
import { locate } from '@/lib/travel/gather/places';
import { useOpenMeteo } from '../../weather/service';
import { signal, useSightsServices } from './sights';

const meteo = useOpenMeteo();
const sights = useSightsServices();
const find = (text, options = {}) => locate(text, { language: 'en', landmark: false, signal, ...options });

test('finds a town with one request', async () => {
  expect(await find('Hangzhou')).toMatchObject({ region: 'Zhejiang', timeZone: 'Asia/Shanghai' });
  expect([...meteo.requests, ...sights.requests]).toHaveLength(1);
});

test.each(['Canton Tower', '广州塔'])('finds %s and its zone, first or as the fallback', async (name) => {
  const tower = { name, countryCode: 'CN', timeZone: 'Asia/Shanghai', source: 'photon' };
  expect(await find(name, { landmark: true })).toMatchObject(tower);
  expect(meteo.requests).toEqual([]);
  expect(await find(name)).toMatchObject(tower);
});

test('finds a town when a landmark was expected and Photon is down', async () => {
  sights.overrides.photon = 400;
  expect(await find('Paris', { landmark: true })).toMatchObject({ countryCode: 'FR' });
});

test('asks which of two equally likely towns, and takes the answer', async () => {
  await expect(find('Cambridge')).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining('Cambridge, England, United Kingdom'),
  });
  expect(await find('Cambridge, England, United Kingdom')).toMatchObject({ countryCode: 'GB' });
});

test.each(['Zzyzzx', 'Canton Tower, Narnia', '', '?!'])('does not find “%s”', async (text) => {
  await expect(find(text)).rejects.toMatchObject({ status: 422, code: 'trip_place_not_found' });
});

test('tells a failed service from an unknown place and from a source that is off', async () => {
  config().origins.PHOTON = 'off';
  await expect(find('Zzyzzx')).rejects.toMatchObject({ code: 'trip_place_not_found' });
  meteo.overrides['/v1/search'] = 400;
  await expect(find('Hangzhou')).rejects.toMatchObject({ status: 502 });
  config().origins.GEOCODING = 'off';
  await expect(find('Hangzhou')).rejects.toMatchObject({ code: 'source_off' });
});

test('turns to Photon when the gazetteer never answers', async () => {
  meteo.overrides['/v1/search'] = () => new Promise(() => {});
  expect(await find('Canton Tower')).toMatchObject({ name: 'Canton Tower' });
}, 15_000);

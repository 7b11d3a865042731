import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPlace } from '@/lib/places/find';
import { toOwner } from '@/lib/settings/store';
import { getWeather } from '@/lib/weather/weather';
import { setTime, useOpenMeteo } from '../weather/service';

const service = useOpenMeteo();

function replay(path, name) {
  const file = `${process.env.ERRAND_CORPUS_DIR}/services/samples/open-meteo/${name}.json`;
  const recording = JSON.parse(readFileSync(file, 'utf8'));
  service.overrides[path] = () => recording;
  return recording;
}

test('tells recorded namesakes apart', async () => {
  replay('/v1/search', 'geocoding-paris');
  const find = (text) => findPlace(text, { language: 'en' });
  expect(await find('Paris')).toMatchObject({ countryCode: 'FR' });
  expect(await find('Paris, Texas')).toMatchObject({ region: 'Texas' });
  expect(await find('Paris TN')).toMatchObject({ region: 'Tennessee' });
  expect(await find('Paris, Japan')).toBeNull();
});

test('reads a recorded empty search as no such place', async () => {
  replay('/v1/search', 'geocoding-empty');
  expect(await findPlace('Paris', { language: 'en' })).toBeNull();
});

test('reads a recorded forecast across a clock change, and recorded air quality', async () => {
  const forecast = replay('/v1/forecast', 'forecast-toronto-imperial');
  const air = replay('/v1/air-quality', 'air-quality-florida');
  setTime('2026-03-06T02:00Z');
  const report = await getWeather(toOwner('someone', { units: 'imperial' }), { place: 'London ON' });
  expect(report).toMatchObject({
    today: '2026-03-05',
    now: { temperature: forecast.current.temperature_2m, humidity: null },
    air: { scale: 'us', index: air.current.us_aqi },
  });
  expect(report.days.slice(2, 4).map(({ sunrise }) => sunrise.slice(0, 2))).toEqual(['06', '07']);
});

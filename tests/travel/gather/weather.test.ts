import { beforeEach, expect, test } from 'vitest';
import { findWeather } from '@/lib/travel/gather/weather';
import { setTime, useOpenMeteo } from '../../weather/service';
import { signal, wishFor } from './sights';

const meteo = useOpenMeteo();
// Already 5 March in Hangzhou.
beforeEach(() => void setTime('2027-03-04T20:00:00Z'));
const find = (changes) => findWeather(wishFor(changes), signal);

test('marks the forecast’s wet days', async () => {
  const { found, notes } = await find({});
  expect(found.map(({ wet }) => wet)).toEqual([false, true, true]);
  expect(notes).toEqual([]);
  expect(meteo.requests).toHaveLength(1);
});

test('averages earlier years from the day the forecast ends', async () => {
  const { found } = await find({ startDate: '2027-03-20' });
  expect(found).toMatchObject([
    { date: '2027-03-20', kind: 'forecast' },
    { date: '2027-03-21', kind: 'past', high: 15, low: 7, rainChance: null, wet: true },
    { date: '2027-03-22', kind: 'past', wet: false },
  ]);
});

test('covers a leap day in Fahrenheit, from years that the archive holds', async () => {
  const { found } = await find({ startDate: '2028-02-28', units: 'imperial' });
  expect(found.map(({ date, high }) => [date, high])).toEqual([
    ['2028-02-28', 59],
    ['2028-02-29', 59],
    ['2028-03-01', 59],
  ]);
  expect(meteo.requests.map((url) => String(url.searchParams.get('end_date'))).sort()).toEqual([
    '2024-03-01',
    '2025-03-01',
    '2026-03-01',
  ]);
});

test('keeps the forecast when the archive fails, and says so once', async () => {
  meteo.overrides['/v1/archive'] = 400;
  expect(await find({ startDate: '2027-03-20' })).toMatchObject({
    found: [{ kind: 'forecast' }],
    notes: [{ code: 'service_refused' }],
  });
});

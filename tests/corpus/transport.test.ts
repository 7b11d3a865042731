import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findFlights } from '@/lib/travel/gather/flights';
import { findHotels } from '@/lib/travel/gather/hotels';
import { findTrains } from '@/lib/travel/gather/trains';
import { parseStations, stationOf } from '@/lib/travel/sources/rail-china-stations';
import {
  BEIJING,
  LONDON,
  NEW_YORK,
  PARIS,
  SHANGHAI,
  signal,
  useTransportServices,
  wishFor,
} from '../travel/transport';
import { setTime } from '../weather/service';

const services = useTransportServices();
const text = (name) => readFileSync(`${process.env.ERRAND_CORPUS_DIR}/services/samples/${name}`, 'utf8');
const recording = (name) => JSON.parse(text(`${name}.json`));

test.each([
  ['trip-ice-wien-hamburg-2025', '2025-05-25', '09:35'],
  ['EXCERPT-v6-itinerary-angers-2026', '2026-11-09', '13:45'],
  ['plan-v1-paris-2024', '2024-11-06', '17:36'],
])('reads the Transitous recording %s', async (name, startDate, time) => {
  const reply = recording(`transitous/${name}`);
  services.overrides.transitous = () => (reply.legs ? { itineraries: [reply] } : reply);
  setTime(`${startDate}T00:00Z`);
  const { found, notes } = await findTrains(wishFor(PARIS, LONDON, { startDate }), signal);
  expect(notes).toEqual([]);
  expect(found.out[0].from).toMatchObject({ date: startDate, time });
});

test('finds towns in the recorded station list', async () => {
  const stations = parseStations(text('12306/station_name.part1.txt') + text('12306/station_name.part2.txt'));
  expect(stations).toHaveLength(3364);
  const names = ["Xi'an", 'Hangzhou', '北京市', '安吉县', '苏州'];
  const found = await Promise.all(names.map((name) => stationOf({ ...SHANGHAI, name }, stations, signal)));
  expect(found.map(({ name }) => name)).toEqual(['西安', '杭州', '北京', '安吉', '苏州']);
});

test('reads recorded 12306 trains and fares', async () => {
  services.overrides.railChina = () => recording('12306/left-ticket-beijing-shanghai');
  const { found } = await findTrains(wishFor(BEIJING, SHANGHAI), signal);
  expect(found.out[0]).toMatchObject({
    services: ['G531'],
    from: { name: '北京南', time: '06:08' },
    to: { time: '12:04' },
    price: { money: { amount: 525 } },
  });
});

test('reads a recorded flight across the date line', async () => {
  services.overrides.kiwi = () => ({ structuredContent: recording('kiwi/search-flight-hkg-lax-return') });
  setTime('2027-02-01T00:00Z');
  const wish = wishFor(
    SHANGHAI,
    { ...NEW_YORK, timeZone: 'America/Los_Angeles' },
    { startDate: '2027-02-08' },
  );
  expect((await findFlights(wish, signal)).found.out).toMatchObject([
    {
      minutes: 965,
      transfers: 1,
      to: { date: '2027-02-08', time: '19:10' },
      price: { money: { amount: 3736, currency: 'USD' } },
    },
  ]);
});

test('reads both recorded shapes of hotel prices', async () => {
  const { result } = recording('trivago/jsonrpc-flat-shape-san-francisco');
  const deals = {
    structuredContent: { accommodations: [recording('trivago/EXCERPT-one-hotel-deals-shape')] },
  };
  const prices = [];
  for (const reply of [result, { content: result.content }, deals]) {
    services.overrides.trivago = () => reply;
    const { money } = (await findHotels(wishFor(null, PARIS), signal)).found[0].price;
    prices.push(`${money.amount} ${money.currency}`);
  }
  expect(prices).toEqual(['891 USD', '891 USD', '48413 INR']);
});

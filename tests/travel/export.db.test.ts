import ICAL from 'ical.js';
import { beforeAll, expect, test } from 'vitest';
import { config } from '@/lib/config';
import { tripCalendar, tripEvents } from '@/lib/travel/export/calendar';
import { tripMarkdown, tripPdf } from '@/lib/travel/export/document';
import { wordingFor } from '@/lib/travel/export/wording';
import { saveTrip } from '@/lib/travel/store';
import { request } from '../support/api';
import { addOwner, localOwner, useDatabase } from '../support/database';
import { png, readPdf } from '../support/pdf';
import { startServer } from '../support/server';
import { sampleTrip } from '../support/trip';

useDatabase();

let origin;
beforeAll(async () => {
  const server = await startServer(({ url, response }) => {
    response.writeHead(url.pathname === '/pagoda.jpg' ? 404 : 200).end(png());
  });
  origin = config().origins.WIKIVOYAGE = server.origin;
  return () => server.close();
});

const saved = async (language?) => saveTrip((await localOwner()).id, sampleTrip(language, origin));
const get = (trip, path) => request('GET', `/api/trips/${trip.id}/${path}`);
const eventsOf = (file) =>
  new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));

test.each([
  [
    'en',
    [
      'Flight ZZ 101',
      '¥1280 each (Kiwi.com, Apr 1, 11:30 GMT+9)',
      'Price unknown',
      'not a forecast',
      'CN¥2,710 + €164',
      'Failed',
      'took too long',
      'Booking.com',
      'CC BY-SA',
    ],
  ],
  ['zh', ['杭州 3 日游', '白鹭园', '价格未知', '并非预报', '未通过', '响应超时', '数据来源']],
])('the PDF in %s has the plan, its gaps and the pictures that loaded', async (language, phrases) => {
  const response = await get(await saved(language), 'download?format=pdf');
  expect(response.headers.get('content-type')).toBe('application/pdf');
  const { text, pictures, links } = await readPdf(await response.arrayBuffer());
  for (const phrase of phrases) expect(text).toContain(phrase);
  expect(pictures).toBe(4);
  expect(links).toContain(
    'https://www.openstreetmap.org/?mlat=30.25200&mlon=120.13800#map=17/30.25200/120.13800',
  );
});

test('what a source wrote stays text in the PDF', async () => {
  const trip = sampleTrip('en', origin);
  const name = '![x](y) | **b** <br> &amp; \\';
  Object.assign(trip.days[0].stops[1].spot, {
    name,
    description: 'one\n\n# two',
    url: 'https://a.example/?q=a|b&copy;=)',
  });
  const { text, links } = await readPdf(await tripPdf(trip));
  expect(text).toContain(name);
  expect(text).toContain('one # two');
  expect(links).toContain('https://a.example/?q=a|b&copy;=)');
});

test('the calendar puts each end of a flight, and each stop, in its own zone', async () => {
  const events = eventsOf(await (await get(await saved(), 'download?format=ics')).text());
  expect(
    events
      .slice(0, 4)
      .map(({ summary, startDate, endDate }) => [summary, String(startDate), String(endDate)]),
  ).toEqual([
    ['3 days in Hangzhou', '2031-04-11', '2031-04-14'],
    ['Flight ZZ 101: Tokyo Narita → Hangzhou Xiaoshan', '2031-04-10T23:30:00Z', '2031-04-11T03:00:00Z'],
    ['Flight ZZ 102: Hangzhou Xiaoshan → Tokyo Narita', '2031-04-13T09:10:00Z', '2031-04-13T12:10:00Z'],
    ['Lunch: Willow Noodle House', '2031-04-11T04:45:00Z', '2031-04-11T05:45:00Z'],
  ]);
});

test('events keep their ids when a trip is revised, and their text whatever it holds', async () => {
  const trip = await saved('zh');
  const before = eventsOf(tripCalendar(trip)).map(({ uid }) => uid);
  expect(new Set(before).size).toBe(12);

  const [garden] = trip.days[0].stops.splice(1, 1);
  garden.spot.name = `a, b; c\\\r\nEND:VEVENT\r${'园'.repeat(60)}`;
  trip.days[2].stops.push(garden);
  const file = tripCalendar(trip);
  expect(eventsOf(file).map(({ uid }) => uid)).toEqual(expect.arrayContaining(before));
  expect(eventsOf(file).at(-1).summary).toBe(`a, b; c\\\nEND:VEVENT\n${'园'.repeat(60)}`);
  expect(file).not.toMatch(/\r(?!\n)/);
});

test('a picture is served only if the trip holds it', async () => {
  const trip = await saved();
  const response = await get(trip, `picture?url=${origin}/garden.jpg`);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(png());
  expect(Object.fromEntries(response.headers)).toEqual({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'cache-control': 'private, max-age=604800',
  });
  expect((await get(trip, `picture?url=${origin}/other.jpg`)).status).toBe(404);
});

test('another owner’s trip gives nothing', async () => {
  const trip = await saveTrip((await addOwner()).id, sampleTrip('en', origin));
  for (const path of ['download?format=pdf', 'download?format=ics', `picture?url=${origin}/garden.jpg`])
    expect((await get(trip, path)).status).toBe(404);
});

test('with every source down, the document says so and the calendar still holds the days', async () => {
  const trip = { ...(await saved()), out: null, back: null, hotel: null, costs: { known: [], unknown: 0 } };
  trip.gathered.weather.found = [];
  for (const day of trip.days) day.stops = [];
  const phrases = [
    'No train or flight',
    'No hotel is in the plan',
    'Weather unknown',
    'Nothing is planned',
    'No prices',
    'hotels.example',
  ];
  for (const phrase of phrases) expect(tripMarkdown(trip)).toContain(phrase);
  expect(tripEvents(trip).map((event) => event.getFirstPropertyValue('summary'))).toEqual([trip.title]);
});

test('what is free is not free "each"', () => {
  const { wish, out } = sampleTrip();
  const free = { ...out.price, text: 'Free', money: { amount: 0, currency: 'CNY' } };
  expect(wordingFor({ ...wish, language: 'en' }).price(free)).toMatch(/^Free \(/);
});

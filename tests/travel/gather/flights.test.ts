import { expect, test } from 'vitest';
import { findFlights } from '@/lib/travel/gather/flights';
import {
  BEIJING,
  codesOf,
  HANGZHOU,
  LONDON,
  NEW_YORK,
  PARIS,
  SHANGHAI,
  signal,
  useTransportServices,
  wishFor,
} from '../transport';

const services = useTransportServices();
const flights = (origin = LONDON, destination = PARIS) => findFlights(wishFor(origin, destination), signal);
const sent = (method) => services.requests.map(({ rpc }) => rpc).filter((rpc) => rpc.method === method);

function changeFirst(change) {
  services.overrides.kiwi = ({ structuredContent: data }) => ({
    structuredContent: { ...data, itineraries: [change(data.itineraries[0])] },
  });
}

test('searches one way in each direction, with no self-transfers or airport changes', async () => {
  const { found } = await flights(BEIJING, SHANGHAI);
  expect([found.out.length, found.back.length]).toEqual([3, 3]);
  expect(sent('tools/call').map(({ params }) => params.arguments)).toContainEqual({
    flyFrom: 'Shanghai',
    flyTo: '北京',
    departureDate: '28/03/2027',
    adults: 2,
    currency: 'EUR',
    allow_self_transfer: false,
    allow_diff_airport_connection: false,
  });
});

test('gives local times and the whole party’s price', async () => {
  expect((await flights()).found.out[0]).toMatchObject({
    from: { name: 'London Airport (LHR)', time: '08:00', timeZone: 'Europe/London' },
    to: { time: '10:20', timeZone: 'Europe/Paris' },
    minutes: 80,
    services: ['ZZ10'],
    price: { money: { amount: 180, currency: 'EUR' }, per: 'party', checkedAt: '2027-03-19T00:00:00.000Z' },
  });
});

test('does not fly a short way', async () => {
  expect(await flights(SHANGHAI, HANGZHOU)).toEqual({ found: { out: [], back: [] }, notes: [] });
  expect(services.requests).toEqual([]);
});

test('drops a change of airport that the route hides', async () => {
  const segments = [
    { from: 'LHR', to: 'BRU' },
    { from: 'CRL', to: 'CDG' },
  ];
  changeFirst((flight) => ({ ...flight, outbound: { ...flight.outbound, segments } }));
  expect(await flights()).toEqual({ found: { out: [], back: [] }, notes: [] });
});

test('drops flights from a namesake in another zone', async () => {
  expect((await flights({ ...NEW_YORK, name: 'London' })).found.out).toEqual([]);
});

test('keeps a flight with no price, and no link that is not a web address', async () => {
  changeFirst((flight) => ({
    ...flight,
    price: null,
    priceFormatted: null,
    bookingUrl: 'javascript:void 0',
  }));
  expect((await flights()).found.out).toMatchObject([{ price: null, url: null }]);
});

test.each([
  ['search_failed', { isError: true, content: [{ type: 'text', text: 'No such place' }] }],
  ['search_failed', { structuredContent: { error: 'Timed out', itineraries: [] } }],
  ['service_bad_reply', { content: [{ type: 'text', text: '[{"flyFrom":"LHR"}]' }] }],
])('reports %s inside a 200', async (code, result) => {
  services.overrides.kiwi = () => result;
  expect(codesOf(await flights())).toEqual([code]);
});

test('shares one session, and opens one more when it has expired', async () => {
  await flights();
  await flights();
  expect(sent('initialize')).toHaveLength(1);
  services.sessions.clear();
  expect((await flights()).found.back).toHaveLength(3);
  expect([sent('initialize').length, sent('notifications/initialized').length]).toEqual([2, 2]);
});

test('calls again when a call overtook the end of the handshake', async () => {
  let calls = 0;
  services.overrides.kiwi = (result) => (calls++ === 0 ? 400 : result);
  expect((await flights()).notes).toEqual([]);
  expect([sent('initialize').length, calls]).toEqual([1, 3]);
});

test('does not keep a failed handshake', async () => {
  services.overrides.kiwi = 503;
  expect(codesOf(await flights())).toEqual(['service_down']);
  delete services.overrides.kiwi;
  expect((await flights()).found.out).toHaveLength(3);
});

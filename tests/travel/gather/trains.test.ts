import { describe, expect, onTestFinished, test } from 'vitest';
import { config } from '@/lib/config';
import { findTrains } from '@/lib/travel/gather/trains';
import { startServer } from '../../support/server';
import { setTime, useOpenMeteo } from '../../weather/service';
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
const trains = (...wish: Parameters<typeof wishFor>) => findTrains(wishFor(...wish), signal);
const NOTHING = { found: { out: [], back: [] }, notes: [] };

test.each([
  ['without an origin', null, PARIS],
  ['across an ocean', NEW_YORK, PARIS],
])('asks nobody %s', async (_, origin, destination) => {
  expect(await trains(origin, destination)).toEqual(NOTHING);
  expect(services.requests).toEqual([]);
});

test('stops when the plan is stopped', async () => {
  const stopped = AbortSignal.abort(new Error('Stopped'));
  await expect(findTrains(wishFor(LONDON, PARIS), stopped)).rejects.toThrow('Stopped');
});

describe('Transitous', () => {
  function changeFirst(change) {
    services.overrides.transitous = ({ itineraries: [{ legs }] }) => ({
      itineraries: [{ legs: change(legs[1]) }],
    });
  }

  test('gives eight trains each way over the day, on each station’s clock, across a clock change', async () => {
    const { found, notes } = await trains(LONDON, PARIS);
    expect(notes).toEqual([]);
    expect(found.out.map(({ from }) => from.time).join(' ')).toBe(
      '06:20 08:20 10:20 12:20 14:20 16:20 18:20 20:20',
    );
    expect(found.out[0]).toMatchObject({
      from: { name: 'London Central', date: '2027-03-26', timeZone: 'Europe/London' },
      to: { name: 'Paris Central', time: '09:40', timeZone: 'Europe/Paris' },
      minutes: 140,
      services: ['EX 100'],
      transfers: 0,
      estimated: false,
      price: null,
    });
    expect(found.back[0]).toMatchObject({
      from: { date: '2027-03-28', time: '06:20' },
      to: { time: '07:40' },
    });
    expect(new Set(services.requests.map((url) => url.searchParams.get('time')))).toEqual(
      new Set(['2027-03-26T06:00:00Z', '2027-03-28T04:00:00Z']),
    );
  });

  test('leaves out trains that have gone', async () => {
    setTime('2027-03-26T19:00Z');
    expect((await trains(LONDON, PARIS)).found.out.map(({ from }) => from.time)).toEqual(['19:20', '20:20']);
  });

  test('starts at the main line, and flags an expired timetable', async () => {
    changeFirst((ride) => [
      { ...ride, mode: 'SUBWAY', displayName: 'Victoria' },
      { ...ride, loopedCalendarSince: '2027-01-01T00:00:00Z' },
    ]);
    expect((await trains(LONDON, PARIS)).found.out).toMatchObject([
      { services: ['EX 100'], transfers: 0, estimated: true },
    ]);
  });

  test('takes a cancelled train for nothing found', async () => {
    changeFirst((ride) => [{ ...ride, cancelled: true }]);
    expect(await trains(LONDON, PARIS)).toEqual(NOTHING);
  });

  test('keeps one direction when the other fails', async () => {
    services.overrides.transitous = (reply, query) => (query.get('fromPlace') === '48.9,2.3' ? 500 : reply);
    const section = await trains(LONDON, PARIS);
    expect([section.found.out.length, section.found.back.length]).toEqual([8, 0]);
    expect(codesOf(section)).toEqual(['service_down']);
  });

  test.each([
    ['2028-09-01', 'trains_not_published'],
    ['2027-03-26', 'service_refused'],
  ])('takes a refusal for %s to mean %s', async (startDate, code) => {
    services.overrides.transitous = 400;
    expect(codesOf(await trains(LONDON, PARIS, { startDate, days: 1 }))).toEqual([code]);
  });

  test('does not take a changed format for an empty timetable', async () => {
    services.overrides.transitous = () => ({ itineraries: [{ steps: [] }] });
    expect(codesOf(await trains(LONDON, PARIS))).toEqual(['service_bad_reply']);
  });
});

describe('12306', () => {
  const searches = () => services.requests.filter(({ pathname }) => pathname.includes('query'));

  test('finds stations by pinyin, and gives the cheapest seat rather than standing room', async () => {
    const { found } = await trains(SHANGHAI, HANGZHOU);
    expect(found.out[0]).toMatchObject({
      from: { name: '上海虹桥', time: '06:30' },
      to: { name: '杭州东', time: '07:30' },
      price: { text: '¥73', money: { amount: 73, currency: 'CNY' }, per: 'person' },
    });
    expect(new URL(found.out[0].url).searchParams.get('fs')).toBe('上海虹桥,AOH');
    expect(found.back[0].from).toMatchObject({ name: '杭州东', date: '2027-03-28' });
  });

  test('works out an arrival after midnight', async () => {
    const { found } = await trains(BEIJING, SHANGHAI);
    expect(found.out.at(-1).to).toMatchObject({ date: '2027-03-27', time: '01:30' });
  });

  test('visits the site once for several trips', async () => {
    await trains(SHANGHAI, HANGZHOU);
    await trains(BEIJING, SHANGHAI);
    expect([services.requests.length, searches().length]).toEqual([6, 4]);
  });

  test('follows the search to its new path', async () => {
    services.overrides.railChina = (reply) =>
      searches().some(({ pathname }) => pathname.endsWith('Z'))
        ? reply
        : { status: false, c_url: 'leftTicket/queryZ' };
    expect((await trains(SHANGHAI, HANGZHOU)).found.out).toHaveLength(8);
  });

  test('does not ask again after a refusal', async () => {
    services.overrides.railChina = () => 429;
    expect(codesOf(await trains(SHANGHAI, HANGZHOU))).toEqual(['service_busy']);
    expect(searches()).toHaveLength(2);
  });

  test('takes a redirect for a refusal, and does not follow it', async () => {
    const paths = [];
    const site = await startServer(({ url, response }) => {
      paths.push(url.pathname);
      response.writeHead(302, { location: '/error.html' }).end();
    });
    onTestFinished(() => site.close());
    config().origins.RAIL_CHINA = site.origin;
    expect(codesOf(await trains(SHANGHAI, HANGZHOU))).toEqual(['service_refused']);
    expect(paths).not.toContain('/error.html');
  });

  test('leaves out trains that cannot be booked, unless none can', async () => {
    services.overrides.railChina = ({ data }, query) => {
      const spared = query.get('leftTicketDTO.from_station') === 'SHH' ? '|G105|' : 'none';
      const result = data.result.map((row) => (row.includes(spared) ? row : row.replace('|Y|', '|N|')));
      return { status: true, data: { ...data, result } };
    };
    const { found } = await trains(SHANGHAI, HANGZHOU);
    expect(found.out).toMatchObject([{ services: ['G105'] }]);
    expect(found.back).toHaveLength(8);
  });

  test('says which day is not on sale yet, and keeps the other', async () => {
    const { found, notes } = await trains(SHANGHAI, HANGZHOU, { days: 9 });
    expect(found.out).toHaveLength(8);
    expect(notes).toEqual([{ code: 'trains_not_on_sale', message: expect.stringContaining('2027-04-03') }]);
  });

  test('says once that it is off, in the user’s language', async () => {
    config().origins.RAIL_CHINA = 'off';
    const { notes } = await trains(BEIJING, SHANGHAI, { language: 'zh' });
    expect(notes).toEqual([{ code: 'source_off', message: '这台 Errand 已关闭 12306。' }]);
  });
});

describe('towns that share their pinyin', () => {
  const geocoder = useOpenMeteo();
  const suzhous = [
    { name: '宿州', latitude: 33.6, longitude: 117 },
    { name: '苏州市', latitude: 31.3, longitude: 120.6 },
  ];

  test.each(suzhous)('are told apart by where they are: $name', async ({ name, ...point }) => {
    geocoder.overrides['/v1/search'] = () => ({ results: suzhous });
    const { found } = await trains(SHANGHAI, { ...HANGZHOU, ...point, name: 'Suzhou' });
    expect(found.out[0].to.name).toBe(name.slice(0, 2));
  });
});

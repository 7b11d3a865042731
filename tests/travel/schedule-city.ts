import { afterEach, beforeEach, vi } from 'vitest';
import { clock } from '@/lib/clock';
import { scheduleTrip } from '@/lib/travel/schedule';

const ZONE = 'Asia/Shanghai';
/** Day 1 is a Monday. */
const dateOf = (day) => new Date(Date.UTC(2031, 2, 2 + day)).toISOString().slice(0, 10);
export const setNow = (instant) => vi.spyOn(clock, 'now').mockReturnValue(new Date(instant));

export function useEarlierDate() {
  beforeEach(() => void setNow('2031-02-01T00:00Z'));
  afterEach(() => void vi.restoreAllMocks());
}

/** Kilometres from the centre of a city on the equator. */
export const point = (east = 0, north = 0) => ({
  latitude: north / 111.195,
  longitude: 120 + east / 111.195,
});
export const money = (amount, currency = 'CNY') => ({ amount, currency });
export const price = (amount, per = 'person', currency = 'CNY') => ({ money: money(amount, currency), per });

export const sight = (id, more = {}) => ({
  id,
  kind: 'sight',
  name: id,
  description: null,
  indoor: null,
  hours: null,
  price: null,
  ...point(),
  ...more,
});
export const food = (id, more = {}) => sight(id, { kind: 'food', ...more });
export const sights = (count, more = {}) =>
  Array.from({ length: count }, (_, index) => sight(`s${index}`, { ...point(index / 5), ...more }));
export const hotel = (id, rating, cost, at = point()) => ({ id, rating, at, price: price(cost, 'party') });

export const call = (day, time, timeZone = ZONE) => ({ date: dateOf(day), time, timeZone });
export const instant = ({ date, time }) => Date.parse(`${date}T${time}+08:00`);

export function journey(id, day, time, minutes, more = {}) {
  const from = call(day, time);
  const end = new Date(instant(from) + (minutes + 480) * 60_000).toISOString();
  const to = { date: end.slice(0, 10), time: end.slice(11, 16), timeZone: ZONE };
  return { id, mode: 'train', from, to, minutes, transfers: 0, estimated: false, price: null, ...more };
}

export function briefFor(city) {
  const {
    spots = [],
    hotels = [],
    out = [],
    back = [],
    wet = [],
    paces = {},
    dropped = [],
    previous,
    ...wish
  } = city;
  const by = (mode) => ({
    found: { out: out.filter((way) => way.mode === mode), back: back.filter((way) => way.mode === mode) },
  });
  return {
    wish: {
      destination: { ...point(), timeZone: ZONE },
      startDate: dateOf(1),
      days: 3,
      adults: 2,
      budget: null,
      interests: [],
      pace: 'normal',
      radiusKm: null,
      ...wish,
    },
    gathered: {
      spots: { found: spots },
      hotels: { found: hotels },
      weather: { found: wet.map((day) => ({ date: dateOf(day), wet: true })) },
      trains: by('train'),
      flights: by('flight'),
    },
    revisions: { paces, dropped },
    previous,
  };
}

export const run = { signal: new AbortController().signal, report() {} };
export const plan = (city) => scheduleTrip(briefFor(city), run);
export const seen = (day) => day.stops.filter((stop) => stop.kind === 'sight').map((stop) => stop.spot.id);
export const stateOf = (checks, name) => checks.find((check) => check.name === name).state;

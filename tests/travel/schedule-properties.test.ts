import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPlan } from '@/lib/travel/schedule/checks';
import {
  briefFor,
  hotel,
  instant,
  journey,
  money,
  plan,
  point,
  price,
  seen,
  sight,
  stateOf,
  useEarlierDate,
} from './schedule-city';

useEarlierDate();

const holds = (property) => fc.assert(property, { seed: 20_310_303, numRuns: 100 });
const whole = (min, max) => fc.integer({ min, max });
const minutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const apart = (a, b) => Math.hypot(a.latitude - b.latitude, a.longitude - b.longitude) * 111.19;
const spotsIn = (days) => days.flatMap((day) => day.stops.flatMap((stop) => stop.spot ?? []));

/** What each text means, stated apart from the reader. */
const HOURS = {
  '24/7': () => true,
  'ask at the door': () => true,
  'closed Mondays': (weekday) => weekday !== 1,
  'Tu-Su 9AM-5PM': (weekday, start, end) => weekday !== 1 && start >= 540 && end <= 1020,
  '11:00-14:00,17:00-22:00': (_, start, end) => (start >= 660 && end <= 840) || start >= 1020,
  'Sa 18:00-02:00': (weekday, start) => weekday === 6 && start >= 1080,
};

const listOf = (item, make, minLength, maxLength) =>
  fc.array(item, { minLength, maxLength, size: 'max' }).map((items) => items.map(make));

const spotsWithin = (km, more, fewest) =>
  listOf(
    fc.record({
      at: fc.tuple(whole(-km * 10, km * 10), whole(-km * 10, km * 10)),
      kind: fc.constantFrom('sight', 'sight', 'food'),
      indoor: fc.constantFrom(true, false, null),
      hours: fc.constantFrom(null, ...Object.keys(HOURS)),
      price: fc.option(whole(0, 200).map((amount) => price(amount))),
    }),
    ({ at, ...rest }, index) => sight(`s${index}`, { ...point(at[0] / 10, at[1] / 10), ...rest, ...more }),
    fewest,
    50,
  );

const journeysOn = (day) =>
  listOf(
    fc.tuple(whole(0, 23), whole(30, 900), fc.constantFrom('train', 'flight'), whole(20, 900)),
    ([hour, length, mode, fare], index) =>
      journey(`j${index}`, day, `${String(hour).padStart(2, '0')}:10`, length, { mode, price: price(fare) }),
    0,
    4,
  );

const pace = fc.constantFrom('slow', 'normal', 'fast');
const cities = fc.tuple(whole(1, 7), fc.constantFrom(2, 8, 30)).chain(([days, km]) =>
  fc.record({
    days: fc.constant(days),
    pace,
    adults: whole(1, 4),
    spots: spotsWithin(km, {}, 0),
    out: journeysOn(1),
    back: journeysOn(days),
    hotels: listOf(
      fc.tuple(whole(5, 10), whole(100, 3000)),
      ([rating, cost], index) => hotel(`h${index}`, rating, cost),
      0,
      4,
    ),
    wet: fc.subarray([1, 2, 3, 4]),
    dropped: fc.subarray(['s0', 's1', 's2']),
    budget: fc.option(
      whole(500, 9000).map((amount) => money(amount)),
      { freq: 2 },
    ),
    radiusKm: fc.constantFrom(null, null, null, 5),
  }),
);
const easyCities = fc.record({
  days: whole(1, 5),
  pace,
  spots: spotsWithin(3, { kind: 'sight', hours: null }, 10),
});

function expectFollowable(city, trip) {
  const spots = spotsIn(trip.days);
  expect(trip.days).toHaveLength(city.days);
  expect(new Set(spots.map(({ id }) => id)).size).toBe(spots.length);
  expect(spots.filter(({ id }) => city.dropped.includes(id))).toEqual([]);
  expect(spots.filter((spot) => apart(spot, point()) > (city.radiusKm ?? Infinity))).toEqual([]);
  for (const { date, pace, stops } of trip.days) {
    let [free, gaps, km, here] = [0, 0, 0, null];
    for (const { spot, start, end } of stops) {
      const leg = here && spot ? apart(here, spot) : 0;
      expect(minutes(start)).toBeGreaterThanOrEqual(free);
      gaps += minutes(start) - free;
      // Nobody crosses a town at more than 30 km/h.
      expect(gaps).toBeGreaterThanOrEqual(Math.floor(leg * 2));
      if (spot) gaps = 0;
      expect(end > start && end < '24:00').toBe(true);
      if (trip.out)
        expect(instant({ date, time: start }) - instant(trip.out.to)).toBeGreaterThanOrEqual(45 * 60_000);
      if (trip.back)
        expect(instant(trip.back.from) - instant({ date, time: end })).toBeGreaterThanOrEqual(60 * 60_000);
      if (spot?.hours)
        expect(HOURS[spot.hours](new Date(date).getUTCDay(), minutes(start), minutes(end))).toBe(true);
      [free, km, here] = [minutes(end), km + leg, spot ?? here];
    }
    expect(km).toBeLessThanOrEqual({ slow: 25, normal: 40, fast: 60 }[pace]);
  }
  const total = [trip.out, trip.back, trip.hotel, ...spots]
    .flatMap((thing) => thing?.price ?? [])
    .reduce((sum, { money, per }) => sum + money.amount * (per === 'person' ? city.adults : 1), 0);
  expect(trip.costs.known[0]?.amount ?? 0).toBe(total);
  const failed = trip.checks.filter(({ state }) => state === 'failed').map(({ name }) => name);
  expect(failed).toEqual(total > (city.budget?.amount ?? Infinity) ? ['budget'] : []);
}

test('any city gives a plan that can be followed, and the same one each time', () =>
  holds(
    fc.asyncProperty(cities, async (city) => {
      const trip = await plan(city);
      expectFollowable(city, trip);
      expect(await plan(city)).toEqual(trip);
    }),
  ));

test('a city with enough to see fills every day, with lunch and dinner', () =>
  holds(
    fc.asyncProperty(easyCities, async (city) => {
      for (const day of (await plan(city)).days) {
        expect(seen(day).length).toBeGreaterThan(0);
        expect(day.stops.map(({ kind }) => kind).filter((kind) => kind !== 'sight')).toEqual([
          'lunch',
          'dinner',
        ]);
      }
    }),
  ));

test('a new pace for one day changes nothing else, and slower means fewer sights', () =>
  holds(
    fc.asyncProperty(cities, fc.nat(), pace, async (city, pick, pace) => {
      const index = pick % city.days;
      const previous = await plan(city);
      const trip = await plan({ ...city, previous, paces: { [index + 1]: pace } });
      expectFollowable(city, trip);
      const rest = ({ out, back, hotel, days }) => [out, back, hotel, days.toSpliced(index, 1)];
      expect(rest(trip)).toEqual(rest(previous));
      const [before, after] = [previous, trip].map(({ days }) => seen(days[index]).length);
      if (pace === 'slow' && city.pace !== 'slow' && before > 1) expect(after).toBeLessThan(before);
    }),
  ));

test('dropping a stop takes out that stop alone', () =>
  holds(
    fc.asyncProperty(cities, fc.nat(), async (city, pick) => {
      const previous = await plan(city);
      const before = spotsIn(previous.days);
      fc.pre(before.length > 0);
      const gone = before[pick % before.length];
      const revised = { ...city, previous, dropped: [...city.dropped, gone.id] };
      const trip = await plan(revised);
      expectFollowable(revised, trip);
      expect(spotsIn(trip.days)).toEqual(before.filter((spot) => spot !== gone));
    }),
  ));

const FAULTS = [
  ['overlap', 'two stops at once', (_, [first, second]) => (second.start = first.start)],
  [
    'overlap',
    'no time to travel',
    (_, [first, second]) => Object.assign(second, { start: first.end, spot: sight('x', point(9)) }),
  ],
  ['repeat', 'a second visit', (trip, [first]) => (trip.days.at(-1).stops.at(-1).spot = first.spot)],
  ['arrival', 'a late arrival', (trip) => (trip.out = journey('late', 1, '23:00', 300))],
  ['arrival', 'an early departure', (trip) => (trip.back = journey('early', 1, '06:00', 60))],
  ['distance', 'a far stop', (_, stops) => (stops.at(-1).spot = sight('x', point(90)))],
  ['hours', 'a closed door', (_, [first]) => (first.spot = sight('x', { hours: 'Mo off' }))],
  ['budget', 'a dear hotel', (trip) => (trip.hotel = hotel('palace', 9, 1e6))],
];

test.each(FAULTS)('the %s check catches %s', (name, _, plant) =>
  holds(
    fc.asyncProperty(easyCities, async (easy) => {
      const city = { ...easy, budget: money(1e5) };
      const trip = await plan(city);
      expect(stateOf(trip.checks, name)).not.toBe('failed');
      plant(trip, trip.days[0].stops);
      expect(stateOf(checkPlan(briefFor(city).wish, trip), name)).toBe('failed');
    }),
  ),
);

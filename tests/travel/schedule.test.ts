import { describe, expect, test } from 'vitest';
import { checkPlan } from '@/lib/travel/schedule/checks';
import { repair } from '@/lib/travel/schedule/repair';
import {
  briefFor,
  call,
  food,
  hotel,
  journey,
  money,
  plan,
  point,
  price,
  run,
  seen,
  setNow,
  sight,
  sights,
  stateOf,
  useEarlierDate,
} from './schedule-city';

useEarlierDate();

describe('journeys and the hotel', () => {
  test('leaves in the morning and comes back in the evening', async () => {
    const times = ['05:00', '08:00', '13:00', '18:00', '23:00'];
    const on = (day) => times.map((time) => journey(time, day, time, 60));
    const { out, back } = await plan({ out: on(1), back: on(3) });
    expect([out.id, back.id]).toEqual(['08:00', '18:00']);
  });

  test.each([
    [270, 'train'],
    [600, 'flight'],
  ])('against a 2-hour flight and a train of %d minutes, takes the %s', async (minutes, mode) => {
    const out = [journey('t', 1, '08:00', minutes), journey('f', 1, '08:00', 120, { mode: 'flight' })];
    expect((await plan({ out })).out.mode).toBe(mode);
  });

  test('starts after an overnight arrival, on the clock of the destination', async () => {
    const out = [journey('night', 1, '20:00', 900, { to: call(2, '03:00', 'UTC') })];
    const { days } = await plan({ out, spots: sights(8) });
    expect(days[0].stops).toEqual([]);
    expect(days[1].stops[0].start).toBe('11:45');
  });

  test('today, takes no train that has left and starts no stop in the past', async () => {
    setNow('2031-03-03T13:02+08:00');
    const out = [journey('gone', 1, '08:00', 60), journey('next', 1, '15:00', 60)];
    expect((await plan({ out })).out.id).toBe('next');
    expect((await plan({ spots: sights(8) })).days[0].stops[0].start).toBe('13:35');
  });

  test('stays somewhere well rated and near the sights, and nowhere on a day trip', async () => {
    const hotels = [hotel('far', 9.5, 500, point(20)), hotel('poor', 6, 500), hotel('good', 9, 500)];
    expect((await plan({ hotels, spots: sights(6) })).hotel.id).toBe('good');
    expect((await plan({ hotels, days: 1 })).hotel).toBeNull();
  });
});

describe('days', () => {
  test('are empty with no spots', async () => {
    const { days, checks } = await plan({});
    expect(days.map((day) => day.stops)).toEqual([[], [], []]);
    expect(checks.every(({ state }) => state === 'unknown')).toBe(true);
  });

  test('each keep to one part of town', async () => {
    const spots = sights(8).map((spot, index) => ({ ...spot, ...point(index % 2 ? 5 : -5, index / 10) }));
    const { days } = await plan({ spots, days: 2 });
    expect(days.map((day) => seen(day).sort().join())).toEqual(['s0,s2,s4,s6', 's1,s3,s5,s7']);
  });

  test('save indoor sights for the wet one', async () => {
    const spots = sights(12).map((spot, index) => ({ ...spot, indoor: index < 4 }));
    expect(seen((await plan({ spots, wet: [2] })).days[1]).sort()).toEqual(['s0', 's1', 's2', 's3']);
  });

  test('leave a museum that is closed on Monday for Tuesday', async () => {
    const { days } = await plan({ spots: [sight('museum', { hours: '周一闭馆' }), ...sights(5)] });
    expect(seen(days[1])).toContain('museum');
  });

  test('eat nearby where it is open, never twice, and otherwise anywhere', async () => {
    const spots = [...sights(4), food('far', point(9)), food('bar', { hours: '22:00-02:00' }), food('inn')];
    const { days } = await plan({ spots, days: 1 });
    const meals = days[0].stops.filter(({ kind }) => kind !== 'sight');
    expect(meals.map(({ kind, spot }) => [kind, spot?.id])).toEqual([
      ['lunch', 'inn'],
      ['dinner', undefined],
    ]);
  });

  test.each([
    ['gardens', { name: '拙政园', description: '苏州古典园林' }, true],
    ['gardens', { name: 'Hyde Park' }, true],
    ['博物馆', { name: 'Silk Museum' }, true],
    ['silk (old', { name: 'Silk Road' }, true],
    ['art', { name: 'Latin Quarter' }, false],
  ])('an interest in %s finds %j: %s', async (interest, words, found) => {
    const { days } = await plan({
      spots: [...sights(20), sight('it', words)],
      interests: [interest],
      days: 1,
    });
    expect(seen(days[0]).includes('it')).toBe(found);
  });

  test('an outing is an afternoon and dinner within the radius', async () => {
    const { days } = await plan({
      spots: [sight('far', point(6)), ...sights(9), food('inn')],
      radiusKm: 5,
      days: 1,
    });
    expect(days[0].stops.map(({ kind }) => kind)).toEqual(['sight', 'sight', 'sight', 'dinner']);
    expect(days[0].stops[0].start).toBe('14:00');
    expect(seen(days[0])).not.toContain('far');
  });
});

describe('revisions', () => {
  const spots = sights(30);

  test.each([
    ['slow', 2],
    ['fast', 6],
  ])('a %s day 2 has %d sights, and the other days stay', async (pace, count) => {
    const previous = await plan({ spots });
    const { days } = await plan({ spots, previous, paces: { 2: pace } });
    expect(seen(days[1])).toHaveLength(count);
    expect(seen(days[1]).filter((id) => seen(previous.days[1]).includes(id))).toHaveLength(
      Math.min(count, 4),
    );
    expect([days[0], days[2]]).toEqual([previous.days[0], previous.days[2]]);
  });

  test('slower means fewer even in a town with few sights', async () => {
    const previous = await plan({ spots: sights(6) });
    const { days } = await plan({ spots: sights(6), previous, paces: { 2: 'slow' } });
    expect([seen(previous.days[1]).length, seen(days[1]).length]).toEqual([2, 1]);
  });
});

describe('repair', () => {
  const fare = (id, time, amount) => journey(id, 1, time, 60, { price: price(amount) });
  const city = {
    out: [fare('quick', '08:00', 300), fare('cheap', '10:00', 100)],
    hotels: [hotel('grand', 9.5, 2000), hotel('fair', 8.5, 900), hotel('plain', 7, 400)],
  };

  test.each([
    [3000, 'quick', 'grand', 2600, 'passed'],
    [1500, 'quick', 'fair', 1500, 'passed'],
    [700, 'cheap', 'plain', 600, 'passed'],
    [100, 'cheap', 'plain', 600, 'failed'],
  ])('with ¥%d takes the %s train and the %s hotel', async (budget, out, stay, total, state) => {
    const trip = await plan({ ...city, budget: money(budget) });
    expect([trip.out.id, trip.hotel.id, trip.costs.known]).toEqual([out, stay, [money(total)]]);
    expect(stateOf(trip.checks, 'budget')).toBe(state);
  });

  test('puts free sights in place of dear ones', async () => {
    const spots = [...['a', 'b', 'c', 'd'].map((id) => sight(id, { price: price(100) })), ...sights(4)];
    const { days, costs } = await plan({ spots, days: 1, budget: money(250) });
    expect(seen(days[0])).toHaveLength(4);
    expect(costs).toEqual({ known: [money(200)], unknown: 3 });
  });

  test.each([
    [1000, 'unknown'],
    [100, 'failed'],
  ])('never adds euros to a budget of ¥%d: %s', async (budget, state) => {
    const out = [journey('t', 1, '08:00', 60, { price: price(900, 'person', 'EUR') })];
    const { costs, checks } = await plan({ out, hotels: [hotel('inn', 8, 400)], budget: money(budget) });
    expect(costs.known).toEqual([money(1800, 'EUR'), money(400)]);
    expect(stateOf(checks, 'budget')).toBe(state);
  });

  test('drops a stop that fails a check', async () => {
    const brief = briefFor({ spots: sights(4), days: 1 });
    const trip = await plan({ spots: sights(4), days: 1 });
    const { spot } = trip.days[0].stops[0];
    spot.hours = 'Mo off';
    const mended = await repair(brief, trip, checkPlan(brief.wish, trip), run);
    expect(seen(mended.days[0])).toEqual(seen(trip.days[0]).filter((id) => id !== spot.id));
  });
});

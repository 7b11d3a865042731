import { asSchema } from 'ai';
import { beforeEach, expect, test } from 'vitest';
import { toOwner } from '@/lib/settings/store';
import { summarise } from '@/lib/weather/summary';
import { weatherTool } from '@/lib/weather/tool';
import { getWeather } from '@/lib/weather/weather';
import { setTime, useOpenMeteo } from './service';

const service = useOpenMeteo();
const owner = (settings = {}) =>
  toOwner('someone', { timeZone: 'Asia/Shanghai', homeCity: 'Hangzhou', ...settings });
const ask = (input = {}, settings = {}) => getWeather(owner(settings), input);

// Friday 10:00 in Hangzhou, and Thursday evening in America, where the clocks change on Sunday.
beforeEach(() => void setTime('2026-03-06T02:00Z'));

test('with no place or date, gives the week at home', async () => {
  expect(await ask()).toMatchObject({
    place: { name: 'Hangzhou', region: 'Zhejiang' },
    now: { date: '2026-03-06', time: '10:00', humidity: 68 },
    air: { scale: 'us', index: 62, band: 1 },
    asked: { first: '2026-03-06', last: '2026-03-12', cutShort: false },
  });
});

test('tells the model only the days asked about, with their weekdays', async () => {
  const text = summarise(await ask({ date: '2026-03-07', days: 2 }));
  expect(text).toContain('Hangzhou, Zhejiang, China. Today there is Friday 2026-03-06.');
  expect(text).toContain('Saturday 2026-03-07: rain, low 8°C, high 13°C, precipitation chance 85%, 8.5 mm');
  expect(text).toContain('Sunday 2026-03-08: showers');
  expect(text).not.toMatch(/Monday|Now/);
});

test('uses the owner’s units, and Europe’s air scale in Europe', async () => {
  const text = summarise(await ask({ place: 'London', days: 1 }, { units: 'imperial' }));
  expect(text).toMatch(/high 63°F.*10 mph/);
  expect(text).toContain('European AQI 18 (good)');
});

test('times follow the place’s clock across a change', async () => {
  const { days } = await ask({ place: 'New York' });
  expect(days.slice(2, 5).map(({ date, sunrise, hours }) => [date, sunrise, hours.length])).toEqual([
    ['2026-03-07', '06:45', 24],
    ['2026-03-08', '07:45', 23],
    ['2026-03-09', '07:45', 24],
  ]);
});

test.each([
  [{ place: 'Portland', date: 'today' }, {}, '2026-03-05', '2026-03-05', false],
  [{ date: '明天' }, {}, '2026-03-07', '2026-03-07', false],
  [{ date: '2026-03-09T09:00' }, {}, '2026-03-09', '2026-03-09', false],
  [
    { place: 'Tokyo', date: '2026-03-05' },
    { timeZone: 'America/Los_Angeles' },
    '2026-03-06',
    '2026-03-06',
    false,
  ],
  [{ date: '2026-03-05', days: 2 }, {}, '2026-03-06', '2026-03-06', false],
  [{ date: '2026-03-21' }, {}, '2026-03-21', '2026-03-21', false],
  [{ days: 1e9 }, {}, '2026-03-06', '2026-03-21', true],
])('picks the days for %j', async (input, settings, first, last, cutShort) => {
  const { asked, days } = await ask(input, settings);
  expect(asked).toEqual({ first, last, cutShort });
  expect(days.map(({ date }) => date)).toEqual(expect.arrayContaining([first, last]));
  expect(days.length).toBeGreaterThanOrEqual(7);
});

test('a reply cached before midnight does not make yesterday today', async () => {
  setTime('2026-03-06T15:58Z');
  await ask();
  setTime('2026-03-06T16:02Z');
  expect(await ask()).toMatchObject({ today: '2026-03-07', asked: { first: '2026-03-07' } });
  expect(service.requests).toHaveLength(3);
});

test.each([
  [{ place: 'Xyzzy' }, {}, 'No place called “Xyzzy”'],
  [{ place: 'Xyzzy' }, { language: 'zh' }, '没有找到“Xyzzy”'],
  [{ place: ' ' }, { homeCity: null }, 'set your home city'],
  [{ date: '2026-03-05' }, {}, 'already over'],
  [{ date: '2026-03-22' }, {}, 'ends on 2026-03-21'],
  [{ date: '2026-02-30' }, {}, 'not a date'],
])('says why %j has no answer', async (input, settings, words) => {
  expect(await ask(input, settings)).toMatchObject({
    status: 'unanswerable',
    error: { message: expect.stringContaining(words) },
  });
});

test.each([
  ['/v1/search', 503, 'service_down'],
  ['/v1/forecast', 429, 'service_busy'],
  ['/v1/forecast', (reply) => ({ ...reply, timezone: 'Nowhere' }), 'service_bad_reply'],
])('a failure of %s is a result', async (path, failure, code) => {
  service.overrides[path] = failure;
  expect(await ask()).toMatchObject({ status: 'failed', error: { code } });
});

test('a failure of air quality costs only itself', async () => {
  service.overrides['/v1/air-quality'] = 503;
  expect(await ask()).toMatchObject({ status: 'ok', air: null });
});

test('a missing reading is left out, not taken for zero', async () => {
  service.overrides['/v1/forecast'] = (reply) => {
    for (const block of [reply.daily, reply.hourly]) {
      for (const name of Object.keys(block)) if (name !== 'time') block[name].fill(null);
    }
    return reply;
  };
  expect(summarise(await ask({ date: 'tomorrow' }))).toMatch(/\nSaturday 2026-03-07: conditions unknown$/);
});

test('a stopped turn is not reported as a failure', async () => {
  await expect(getWeather(owner(), {}, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
});

test('the tool’s schema is plain, and forgives a small model’s habits', async () => {
  const schema = asSchema(weatherTool(owner()).inputSchema);
  const json = await schema.jsonSchema;
  expect(json.properties).toMatchObject({
    place: { type: 'string' },
    date: { type: 'string' },
    days: { type: 'number' },
  });
  expect(json.required).toBeUndefined();
  expect(await schema.validate({ place: null, date: '', days: '3' })).toEqual({
    success: true,
    value: { days: 3 },
  });
  expect(await schema.validate({ days: null })).toEqual({ success: true, value: {} });
});

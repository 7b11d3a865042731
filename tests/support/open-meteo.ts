import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from './server';

// A loopback stand-in for Open-Meteo's geocoding, forecast, archive and air-quality APIs. It follows their contract,
// but the weather is made up, and so are the villages and the rounded figures of the real places.

const COUNTRIES = {
  CN: 'China/中国',
  US: 'United States/美国',
  GB: 'United Kingdom/英国',
  FR: 'France/法国',
  CA: 'Canada/加拿大',
  JP: 'Japan/日本',
};

// Names are "English/Chinese/other spellings". The order is the order of results, with lesser places first.
export const PLACES = `
Beijing/北京 | Chongqing/重庆市 | CN | PPL | 0 | 30.7 | 108.7 | Asia/Shanghai
Beijing/北京 | Sichuan/四川 | CN | PPL | 0 | 30.9 | 103.9 | Asia/Shanghai
Beijing/北京市 | Beijing/北京市 | CN | PPLC | 19000000 | 39.9 | 116.4 | Asia/Shanghai
Hangzhou/杭州 | Sichuan/四川 | CN | PPL | 0 | 30.1 | 102.2 | Asia/Shanghai
Hangzhou/杭州 | Zhejiang/浙江 | CN | PPLA | 9000000 | 30.3 | 120.2 | Asia/Shanghai
Shanghai/上海 | Shanghai/上海市 | CN | PPLA | 22000000 | 31.2 | 121.5 | Asia/Shanghai
Guangzhou/广州 | Guangdong/广东 | CN | PPLA | 16000000 | 23.1 | 113.3 | Asia/Shanghai
Anji/安吉 | Guangxi/广西壮族自治区 | CN | PPL | 0 | 22.9 | 108.3 | Asia/Shanghai
Anji/安吉县 | Zhejiang/浙江 | CN | PPLA3 | 0 | 30.6 | 119.7 | Asia/Shanghai
Dongjing/东京 | Fujian/福建 | CN | PPL | 0 | 25.1 | 118.1 | Asia/Shanghai
Tokyo/東京/东京 | Tokyo/东京都 | JP | PPLC | 9000000 | 35.7 | 139.7 | Asia/Tokyo
London/伦敦 | Ontario/安大略 | CA | PPL | 400000 | 43 | -81.2 | America/Toronto
London/伦敦 | England/英格兰 | GB | PPLC | 9000000 | 51.5 | -0.1 | Europe/London
Cambridge/剑桥 | Ontario/安大略 | CA | PPL | 200000 | 43.4 | -80.3 | America/Toronto
Cambridge/剑桥 | England/英格兰 | GB | PPLA2 | 120000 | 52.2 | 0.1 | Europe/London
Paris/巴黎 | Texas/得克萨斯州 | US | PPLA2 | 25000 | 33.7 | -95.6 | America/Chicago
Paris/巴黎 | Île-de-France/法兰西岛 | FR | PPLC | 2000000 | 48.9 | 2.3 | Europe/Paris
Parishville | New York/纽约州 | US | PPL | 600 | 44.6 | -74.8 | America/New_York
Portland/波特兰 | Maine/缅因州 | US | PPLA2 | 70000 | 43.7 | -70.3 | America/New_York
Portland/波特兰 | Oregon/俄勒冈州 | US | PPLA2 | 650000 | 45.5 | -122.7 | America/Los_Angeles
New York/纽约 | New York/纽约州 | US | PPL | 9000000 | 40.7 | -74 | America/New_York`
  .trim()
  .split('\n')
  .map((line) => line.split(' | '));

function search(query) {
  const [name, within] = query
    .get('name')
    .toLowerCase()
    .split(/\s*,\s*/);
  const chinese = query.get('language') === 'zh';
  const shown = (names) => (chinese && names.split('/')[1]) || names.split('/')[0];
  const matches = (known) => (name.length > 2 ? known.startsWith(name) : name.length === 2 && known === name);
  const results = PLACES.flatMap(
    ([names, region, code, feature, people, latitude, longitude, timezone], index) => {
      const areas = `${region}/${COUNTRIES[code]}/${code}`.toLowerCase().split('/');
      const searched = names
        .toLowerCase()
        .split('/')
        .slice(0, chinese ? undefined : 1);
      if (!searched.some(matches) || (within && !areas.includes(within))) return [];
      return {
        id: index + 1,
        name: shown(names),
        latitude: Number(latitude),
        longitude: Number(longitude),
        feature_code: feature,
        country_code: code,
        country: shown(COUNTRIES[code]),
        admin1: shown(region),
        timezone,
        population: Number(people) || undefined,
      };
    },
  ).slice(0, Number(query.get('count') ?? 10));
  return results.length > 0 ? { results } : {};
}

/** Each day from today has [WMO code, low, high, chance of rain], repeating weekly. */
const WEEK = [
  [2, 9, 17, 10],
  [63, 8, 13, 85],
  [80, 7, 14, 55],
  [3, 6, 12, 20],
  [0, 4, 15, 0],
  [1, 6, 18, 0],
  [95, 10, 19, 70],
];

function forecast(query, now) {
  const place = PLACES.find((row) => row[5] === query.get('latitude') && row[6] === query.get('longitude'));
  const timezone = place?.[7] ?? 'GMT';
  const wall = `${now.toLocaleString('sv-SE', { timeZone: timezone }).replace(' ', 'T')}Z`;
  // As in the real service, the offset of this moment covers the whole reply.
  const offset = Math.round((Date.parse(wall) - now.getTime()) / 60_000) * 60;
  const stamp = (hours) =>
    new Date(Date.parse(wall.slice(0, 10)) + hours * 3_600_000).toISOString().slice(0, 16);
  const degrees = (celsius) =>
    Number((query.get('temperature_unit') === 'fahrenheit' ? celsius * 1.8 + 32 : celsius).toFixed(1));
  const wind = query.get('wind_speed_unit') === 'mph' ? 10 : 16;

  const hour = (index) => {
    const [code, low, high, chance] = WEEK[Math.floor(index / 24) % 7];
    const warmth = (1 + Math.cos(((index - 15) / 12) * Math.PI)) / 2;
    return {
      time: stamp(index),
      weather_code: code > 3 && warmth < 0.4 ? 3 : code,
      is_day: Number(index % 24 >= 7 && index % 24 < 18),
      temperature_2m: degrees(low + (high - low) * warmth),
      apparent_temperature: degrees(low + (high - low) * warmth - 2),
      relative_humidity_2m: 68,
      wind_speed_10m: wind / 2,
      precipitation_probability: Math.round(chance * warmth),
    };
  };
  const day = (index) => {
    const [code, low, high, chance] = WEEK[index % 7];
    return {
      time: stamp(index * 24).slice(0, 10),
      weather_code: code,
      temperature_2m_min: degrees(low),
      temperature_2m_max: degrees(high),
      precipitation_probability_max: chance,
      precipitation_sum: chance < 50 ? 0 : chance / (query.get('precipitation_unit') === 'inch' ? 250 : 10),
      wind_speed_10m_max: wind,
      uv_index_max: 3,
      sunrise: stamp(index * 24 + 6.75),
      sunset: stamp(index * 24 + 17.5),
    };
  };
  const block = (name, value) =>
    query.has(name)
      ? Object.fromEntries(['time', ...query.get(name).split(',')].map((key) => [key, value(key)]))
      : undefined;
  const days = Array.from({ length: Number(query.get('forecast_days') ?? 7) }, (_, index) => day(index));
  const hours = Array.from({ length: days.length * 24 }, (_, index) => hour(index));
  return {
    timezone,
    utc_offset_seconds: offset,
    current: block('current', (key) => hours[Number(wall.slice(11, 13))][key]),
    hourly: block('hourly', (key) => hours.map((values) => values[key])),
    daily: block('daily', (key) => days.map((values) => values[key])),
  };
}

/** Each year is a degree warmer than the last, and it rains on every third day of the month. */
function archive(query) {
  const time = [];
  for (
    let day = Date.parse(query.get('start_date'));
    day <= Date.parse(query.get('end_date'));
    day += 86_400_000
  )
    time.push(new Date(day).toISOString().slice(0, 10));
  const degrees = (in2020) =>
    time.map((date) => {
      const celsius = in2020 + Number(date.slice(0, 4)) - 2020;
      return query.get('temperature_unit') === 'fahrenheit' ? celsius * 1.8 + 32 : celsius;
    });
  const precipitation_sum = time.map((date) => (Number(date.slice(8)) % 3 === 0 ? 8 : 0));
  return {
    daily: { time, temperature_2m_max: degrees(10), temperature_2m_min: degrees(2), precipitation_sum },
  };
}

const ENDPOINTS = {
  '/v1/archive': archive,
  '/v1/search': search,
  '/v1/forecast': forecast,
  '/v1/air-quality': () => ({ current: { us_aqi: 62, european_aqi: 18, pm2_5: 17.5 } }),
};

/**
 * `env` points a process at this server, and `origins` can be assigned to `config().origins`.
 * `overrides[path]` is an HTTP status to fail with, or a function that changes the reply.
 * `delayMs`, given here or set later, holds back every reply.
 */
export async function startOpenMeteo({ now = () => new Date(), delayMs = 0 } = {}) {
  const requests: URL[] = [];
  const overrides: Record<string, number | ((reply) => unknown)> = {};
  const server = await startServer(async ({ url, response }) => {
    requests.push(url);
    await sleep(service.delayMs);
    const endpoint = ENDPOINTS[url.pathname];
    const override = endpoint ? (overrides[url.pathname] ?? ((reply) => reply)) : 404;
    if (typeof override === 'function') return override(endpoint(url.searchParams, now()));
    response.statusCode = override;
    return { error: true, reason: 'Made-up failure' };
  });
  const origins = {
    FORECAST: server.origin,
    GEOCODING: server.origin,
    AIR_QUALITY: server.origin,
    ARCHIVE: server.origin,
  };
  const env = Object.fromEntries(Object.keys(origins).map((name) => [`ERRAND_URL_${name}`, server.origin]));
  const service = { ...server, requests, overrides, origins, env, delayMs };
  return service;
}

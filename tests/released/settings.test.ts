import path from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '@/lib/config';

const ADDRESS = 'https://errand.example';
const SECRET = 's'.repeat(32);
const SERVICES = `FORECAST GEOCODING AIR_QUALITY ARCHIVE PHOTON WIKIPEDIA WIKIVOYAGE OVERPASS TRANSITOUS KIWI
  TRIVAGO RAIL_CHINA SEARXNG TAVILY NTFY`.split(/\s+/);

test.each([
  ['PORT', '65535', { port: 65_535 }],
  ['ERRAND_HOST', '0.0.0.0', { host: '0.0.0.0', accounts: true }],
  ['ERRAND_HOST', '::1', { host: '::1', accounts: false }],
  ['ERRAND_PUBLIC_URL', `${ADDRESS}/`, { publicUrl: ADDRESS, accounts: true }],
  ['ERRAND_DATA_DIR', 'elsewhere', { dataDir: path.resolve('elsewhere') }],
  ['DATABASE_URL', 'postgres://db.example/errand', { databaseUrl: 'postgres://db.example/errand' }],
  ['DATABASE_URL', 'postgresql://db.example/errand', { databaseUrl: 'postgresql://db.example/errand' }],
  ['ERRAND_SECRET', SECRET, { secret: SECRET }],
  ['OPENAI_API_KEY', 'made-up', { apiKey: 'made-up' }],
  ['OPENAI_BASE_URL', `${ADDRESS}/v1`, { baseUrl: `${ADDRESS}/v1` }],
  ['OPENAI_MODEL', 'large', { model: 'large' }],
  ['ERRAND_SQL_MODEL', 'small', { sqlModel: 'small' }],
  ['ERRAND_CONTEXT_TOKENS', '1024', { contextTokens: 1024 }],
  ['ERRAND_CONTEXT_TOKENS', '10000000', { contextTokens: 10_000_000 }],
  ['TAVILY_API_KEY', 'made-up', { tavilyKey: 'made-up' }],
  ['ERRAND_CONTACT', 'ada@example.com', { contact: 'ada@example.com' }],
])('%s=%s is still read', (name, value, settings) => {
  expect(readConfig({ [name]: value })).toMatchObject(settings);
});

test.each([
  ['ERRAND_ACCOUNTS', 'accounts'],
  ['ERRAND_OFFLINE', 'offline'],
  ['ERRAND_RATE_LIMITS', 'rateLimits'],
])('%s is still a switch', (name, setting) => {
  const read = (value) => readConfig({ [name]: value })[setting];
  expect(['on', '1', 'true', 'off', '0', 'false'].map(read)).toEqual([true, true, true, false, false, false]);
});

test.each(SERVICES)('ERRAND_URL_%s still takes an address, or "off"', (service) => {
  for (const value of [ADDRESS, 'https://{lang}.errand.example', 'off'])
    expect(readConfig({ [`ERRAND_URL_${service}`]: value }).origins[service]).toBe(value);
});

test('with nothing set, Errand and its data are where they were', () => {
  expect(readConfig({})).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    dataDir: path.resolve('data'),
    accounts: false,
    offline: false,
    rateLimits: true,
  });
});

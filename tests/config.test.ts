import path from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '@/lib/config';

test('with nothing set, Errand keeps to this machine and an embedded database', () => {
  expect(readConfig({})).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    accounts: false,
    dataDir: path.resolve('data'),
    databaseUrl: undefined,
    offline: false,
    rateLimits: true,
    hub: 'https://huggingface.co',
    guided: undefined,
    modelIdleMinutes: 30,
  });
});

test('a blank setting counts as unset', () => {
  expect(readConfig({ PORT: '', OPENAI_API_KEY: '  ', DATABASE_URL: '' })).toEqual(readConfig({}));
});

test('stray spaces and trailing slashes are dropped', () => {
  const settings = readConfig({
    PORT: ' 8080 ',
    OPENAI_BASE_URL: 'http://127.0.0.1:11434/v1/',
    ERRAND_URL_FORECAST: 'http://127.0.0.1:9000//',
  });
  expect(settings).toMatchObject({
    port: 8080,
    baseUrl: 'http://127.0.0.1:11434/v1',
    origins: { FORECAST: 'http://127.0.0.1:9000' },
  });
});

test.each([
  ['1', true],
  ['on', true],
  ['ON', true],
  ['0', false],
  ['off', false],
])('a switch set to %s is %s', (text, value) => {
  expect(readConfig({ ERRAND_OFFLINE: text }).offline).toBe(value);
});

test.each([
  ['PORT', '0'],
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['PORT', 'eighty'],
  ['ERRAND_HOST', 'http://localhost/'],
  ['DATABASE_URL', 'mysql://localhost/errand'],
  ['OPENAI_API_KEY', 'sk-one two'],
  ['OPENAI_BASE_URL', 'localhost:11434'],
  ['ERRAND_CONTEXT_TOKENS', '4k'],
  ['ERRAND_GUIDED', 'on'],
  ['ERRAND_MODEL_IDLE_MINUTES', '-1'],
  ['ERRAND_MODEL_IDLE_MINUTES', 'never'],
  ['ERRAND_MODEL_THREADS', '0'],
  ['ERRAND_CONTACT', '小明'],
  ['ERRAND_OFFLINE', 'perhaps'],
  ['ERRAND_SECRET', 'short'],
  ['ERRAND_URL_GEOCODING', 'ftp://localhost'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(`${name} is not valid: `);
});

test('a model file is found from where Errand was started, and idle minutes may be a fraction', () => {
  expect(readConfig({ ERRAND_MODEL_FILE: 'a.gguf', ERRAND_MODEL_IDLE_MINUTES: '0.5' })).toMatchObject({
    modelFile: path.resolve('a.gguf'),
    modelIdleMinutes: 0.5,
  });
});

test('an HF_ENDPOINT that was set for another program does not stop the start', () => {
  expect(readConfig({ HF_ENDPOINT: 'mirror/' }).hub).toBe('mirror');
});

test('all problems are reported at once, without the values, which may be secrets', () => {
  const read = () =>
    readConfig({ DATABASE_URL: 'mysql://me:secret@localhost', OPENAI_API_KEY: 'secret key' });
  expect(read).toThrow(/DATABASE_URL.*\nOPENAI_API_KEY/);
  expect(read).not.toThrow('secret');
});

test.each([
  { ERRAND_HOST: '0.0.0.0' },
  { ERRAND_HOST: '::' },
  { ERRAND_PUBLIC_URL: 'https://errand.example' },
])('%o cannot open Errand to others without sign-in', (env) => {
  expect(readConfig({ ...env, ERRAND_ACCOUNTS: 'off' }).accounts).toBe(true);
});

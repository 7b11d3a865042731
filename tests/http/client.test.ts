import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { clock } from '@/lib/clock';
import { config } from '@/lib/config';
import { callService, fetchJson } from '@/lib/http/client';
import { checkReachable } from '@/lib/http/offline';
import { startServer } from '../support/server';

const counted = z.object({ count: z.number() });

afterEach(() => vi.restoreAllMocks());

/** Answers with `steps` in turn, and after them with the number of requests so far. */
async function service(...steps) {
  const seen = [];
  const server = await startServer(({ request, body, response }) => {
    seen.push({ method: request.method, headers: request.headers, body });
    const step = steps[seen.length - 1];
    if (!step) return { count: seen.length };
    step(response);
  });
  onTestFinished(() => server.close());
  const request = { service: 'Example', url: `${server.origin}/${crypto.randomUUID()}` };
  return { seen, request, call: (options = {}) => fetchJson({ ...request, ...options }, counted) };
}

const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end();
const body = (text) => (response) => response.end(text);

test('says who is calling, and how to reach the operator', async () => {
  const { call, seen } = await service();
  config().contact = 'me@example.org';
  await call();
  expect(seen[0].headers['user-agent']).toMatch(/^Errand\/[\d.]+ \(me@example\.org\)$/);
});

test('posts a body with headers and reads text', async () => {
  const { request, seen } = await service(body('杭州'));
  const post = { ...request, body: 'a=1', headers: { 'x-key': 'k' } };
  expect(await callService(post, ({ bytes }) => bytes.toString())).toBe('杭州');
  expect(seen).toMatchObject([{ method: 'POST', body: 'a=1', headers: { 'x-key': 'k' } }]);
});

test('retries a server error and a dropped connection', async () => {
  const { call } = await service(status(503), (response) => response.destroy());
  expect(await call()).toEqual({ count: 3 });
});

test('does not repeat a POST', async () => {
  const { call } = await service(status(503));
  await expect(call({ body: '{}' })).rejects.toMatchObject({ code: 'service_down' });
});

test.each(['3600', new Date(Date.now() + 3_600_000).toUTCString()])(
  'gives up at once when Retry-After is past the time limit: %s',
  async (wait) => {
    const { call, seen } = await service(status(429, { 'retry-after': wait }));
    await expect(call()).rejects.toMatchObject({ code: 'service_busy' });
    expect(seen).toHaveLength(1);
  },
);

test.each([
  ['service_refused', status(400), {}],
  ['service_bad_reply', body('<html>'), {}],
  ['service_bad_reply', body('{"count":"one"}'), {}],
  ['service_reply_too_large', (response) => response.write('x'.repeat(200)), { maxBytes: 100 }],
  ['service_timeout', () => {}, { timeoutMs: 50 }],
  ['service_timeout', (response) => response.write('{'), { timeoutMs: 50 }],
  ['service_unreachable', (response) => response.destroy(), { retries: 0 }],
])('names the service and the cause: %s', async (code, step, options) => {
  const { call } = await service(step);
  await expect(call(options)).rejects.toMatchObject({ code, message: expect.stringContaining('Example') });
});

test('stopping is not reported as the service’s failure', async () => {
  const stop = new AbortController();
  const { call } = await service(() => stop.abort(new Error('Stopped')));
  await expect(call({ signal: stop.signal })).rejects.toThrow('Stopped');
});

test('caches good replies only, for each set of headers, until they expire', async () => {
  const { call } = await service(body('{}'));
  const cacheMs = 60_000;
  await expect(call({ cacheMs })).rejects.toThrow('cannot read');
  expect([await call({ cacheMs }), await call({ cacheMs })]).toEqual([{ count: 2 }, { count: 2 }]);
  expect(await call({ cacheMs, headers: { 'x-key': 'other' } })).toEqual({ count: 3 });
  vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + 2 * cacheMs));
  expect(await call({ cacheMs })).toEqual({ count: 4 });
});

test('follows a redirect to another origin without the caller’s headers', async () => {
  const other = await service();
  const { call } = await service(status(302, { location: other.request.url }));
  expect(await call({ headers: { authorization: 'Bearer k' } })).toEqual({ count: 1 });
  expect(other.seen[0].headers).not.toHaveProperty('authorization');
});

test('leaves a redirect loop', async () => {
  const { call } = await service(...Array(10).fill(status(302, { location: '/again' })));
  await expect(call()).rejects.toMatchObject({ code: 'service_refused' });
});

test('offline, only this machine is reachable, through a redirect too', async () => {
  expect(() => checkReachable('http://localhost:1234')).not.toThrow();
  // A stub, so that a broken guard still contacts nothing.
  const redirect = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async () => Response.redirect('https://elsewhere.invalid/'));
  const { call } = await service();
  await expect(call()).rejects.toMatchObject({ code: 'offline', values: { host: 'elsewhere.invalid' } });
  expect(redirect).toHaveBeenCalledOnce();
});

import { readdirSync } from 'node:fs';
import path from 'node:path';

const APP = path.join(import.meta.dirname, '../../app');

/** Fixed segments come before `[id]`, as in Next. */
export const routeFiles = readdirSync(APP, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('route.ts'))
  .sort((a, b) => a.split('[').length - b.split('[').length)
  .map((file) => ({
    file: path.join(APP, file),
    pattern: `/${path.dirname(file).replaceAll(path.sep, '/')}`,
  }));

/** Calls a route handler as Next would, without starting Next. An object is sent as JSON. */
export async function request(method, url, body?, headers = {}) {
  const address = new URL(url, 'http://localhost:3000');
  const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  for (const { file, pattern } of routeFiles) {
    const match = new RegExp(`^${pattern.replace(/\[(\w+)\]/g, '(?<$1>[^/]+)')}$`).exec(address.pathname);
    if (!match) continue;
    const handler = (await import(file))[method];
    if (!handler) return new Response(null, { status: 405 });
    const init = {
      method,
      body: raw ? body : JSON.stringify(body),
      headers: { host: address.host, ...headers },
    };
    return handler(new Request(address, init), { params: Promise.resolve({ ...match.groups }) });
  }
  throw new Error(`No route for ${url}`);
}

export async function api(method, url, body?, headers = {}) {
  const response = await request(method, url, body, headers);
  return { status: response.status, body: await response.json() };
}

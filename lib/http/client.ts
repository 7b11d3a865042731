import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import { clock } from '../clock';
import { AppError, isAppError } from '../errors';
import { singleton } from '../singleton';
import { type Reply, send, type ServiceRequest } from './client-send';

const cache = singleton(
  'replies',
  () =>
    new LRUCache<string, { reply: Reply; expires: number }>({
      max: 2000,
      maxSize: 20_000_000,
      sizeCalculation: ({ reply }) => reply.bytes.length + 1,
    }),
);

// Headers are part of the key, so that a reply to one API key is never given to another.
const cacheKey = ({ url, headers, body, publicOnly }: ServiceRequest) =>
  createHash('sha256')
    .update(JSON.stringify([url, headers, body === undefined, publicOnly]))
    .update(body ?? '')
    .digest('base64');

/**
 * The way out to every service. `read` turns the reply into a value, and throws if it is no good; only a reply
 * that it accepted is cached. A failure is an AppError, except that an aborted `signal` throws its own reason.
 */
export async function callService<T>(request: ServiceRequest, read: (reply: Reply) => T): Promise<T> {
  request.signal?.throwIfAborted();
  const key = cacheKey(request);
  const cached = request.cacheMs ? cache.get(key) : undefined;
  const fresh = cached && cached.expires > clock.now().getTime();
  const reply = fresh ? cached.reply : await send(request);
  try {
    const value = read(reply);
    if (request.cacheMs && !fresh)
      cache.set(key, { reply, expires: clock.now().getTime() + request.cacheMs });
    return value;
  } catch (cause) {
    throw isAppError(cause)
      ? cause
      : new AppError('service_bad_reply', { service: request.service }, { cause });
  }
}

export function fetchJson<T>(request: ServiceRequest, schema: z.ZodType<T>): Promise<T> {
  return callService(
    { ...request, headers: { accept: 'application/json', ...request.headers } },
    ({ bytes }) => schema.parse(JSON.parse(new TextDecoder().decode(bytes))),
  );
}

export function withQuery(url: string, query: Record<string, string | number>): string {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `${url}?${new URLSearchParams(pairs).toString()}`;
}

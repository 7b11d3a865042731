import { setTimeout as sleep } from 'node:timers/promises';
import manifest from '@/package.json';
import { clock } from '../clock';
import { config } from '../config';
import { AppError, isAppError } from '../errors';
import { awaitAllowance } from './allowance';
import { readBytes } from './body';
import { checkReachable } from './offline';
import { fetchPublic } from './public-address';

export interface ServiceRequest {
  /** Its name, for error messages. */
  service: string;
  url: string;
  headers?: Record<string, string>;
  /** Makes the request a POST. Give its type in `headers`. */
  body?: string | Uint8Array<ArrayBuffer>;
  signal?: AbortSignal;
  /** For the whole call, with its retries. */
  timeoutMs?: number;
  maxBytes?: number;
  /** A POST may not be safe to repeat, so by default only a GET is. */
  retries?: number;
  /** The most to follow. One more counts as a refusal. */
  redirects?: number;
  cacheMs?: number;
  /** For an address that the operator did not choose: no hop may lead to a private network. */
  publicOnly?: boolean;
}

export interface Reply {
  headers: Headers;
  bytes: Buffer;
}

const FIRST_PAUSE_MS = 200;

function userAgent(): string {
  const { contact } = config();
  return `Errand/${manifest.version}${contact ? ` (${contact})` : ''}`;
}

/** Follows redirects itself, so that every hop is checked and no key is carried to another origin. */
async function follow(request: ServiceRequest, signal: AbortSignal): Promise<Response> {
  let url = new URL(request.url);
  let { headers, body } = request;
  const { redirects = 5 } = request;
  for (let hop = 0; ; hop++) {
    checkReachable(url);
    await awaitAllowance(url, request.service, signal);
    const response = await (request.publicOnly ? fetchPublic : fetch)(url, {
      ...(body !== undefined && { method: 'POST', body }),
      headers: { 'user-agent': userAgent(), ...headers },
      redirect: 'manual',
      signal,
    });
    const { status } = response;
    const location = response.headers.get('location');
    if (![301, 302, 303, 307, 308].includes(status) || !location || hop === redirects) return response;
    const next = URL.canParse(location, url) ? new URL(location, url) : undefined;
    if (!next || !/^https?:$/.test(next.protocol)) return response;
    await response.body?.cancel();
    if (next.origin !== url.origin) headers = undefined;
    if (status < 307) body = undefined;
    url = next;
  }
}

/** `Retry-After` is seconds or a date. */
function retryAfterMs(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  return (/^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - clock.now().getTime()) || 0;
}

/** `waitMs` is set when another try could help. */
type Attempt = Reply | { error: AppError; waitMs?: number };

async function attempt(request: ServiceRequest, signal: AbortSignal): Promise<Attempt> {
  const { service, maxBytes = 2_000_000 } = request;
  try {
    const response = await follow(request, signal);
    const { status, headers } = response;
    if (response.ok) return { headers, bytes: await readBytes(response, maxBytes) };
    if (status !== 429 && status < 500)
      return { error: new AppError('service_refused', { service, status }) };
    const code = status === 429 ? 'service_busy' : 'service_down';
    return { error: new AppError(code, { service, status }), waitMs: retryAfterMs(headers) };
  } catch (cause) {
    if (!isAppError(cause)) {
      const { host } = new URL(request.url);
      return { error: new AppError('service_unreachable', { service, host }, { cause }), waitMs: 0 };
    }
    if (cause.code !== 'too_large') return { error: cause };
    return { error: new AppError('service_reply_too_large', { service, ...cause.values }) };
  }
}

export async function send(request: ServiceRequest): Promise<Reply> {
  const { service, signal, timeoutMs = 10_000, retries = request.body === undefined ? 2 : 0 } = request;
  const deadline = performance.now() + timeoutMs;
  const call = new AbortController();
  const stop = () => call.abort();
  const timer = setTimeout(stop, timeoutMs);
  signal?.addEventListener('abort', stop);
  try {
    for (let tries = 0; ; tries++) {
      const result = await attempt(request, call.signal);
      if ('bytes' in result) return result;
      if (result.waitMs === undefined || tries >= retries) throw result.error;
      const pause = Math.max(result.waitMs, FIRST_PAUSE_MS * 2 ** tries);
      if (performance.now() + pause >= deadline) throw result.error;
      await sleep(pause, undefined, { signal: call.signal });
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw call.signal.aborted ? new AppError('service_timeout', { service }) : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    // Lets go of any body that was left unread.
    stop();
  }
}

/** For addresses that come from outside, which must not lead the server into its own network. */
import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { LANGUAGES } from '@/messages/catalogue';
import { config } from '../config';
import { AppError, isAppError } from '../errors';
import { singleton } from '../singleton';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** The socket connects to what this gives it, so a name cannot change its answer between the check and the call. */
const lookupPublic: LookupFunction = (host, options, done) =>
  lookup(host, { ...options, all: true }, (error, found) => {
    const addresses = error ? [] : found.filter(({ address }) => isPublicAddress(address));
    const [first] = addresses;
    if (!first) done(error ?? new AppError('address_not_public', { host }), []);
    else if (options.all) done(null, addresses);
    else done(null, first.address, first.family);
  });

const isConfigured = (url: URL) =>
  Object.values(config().origins)
    .filter((origin) => origin !== 'off')
    .some((origin) =>
      LANGUAGES.some((language) => new URL(origin.replace('{lang}', language)).origin === url.origin),
    );

/** One request, to a public address or an origin that the operator configured. The caller follows redirects. */
export async function fetchPublic(url: URL, init: RequestInit & { redirect: 'manual' }): Promise<Response> {
  if (isConfigured(url)) return fetch(url, init);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  // An IP address is never looked up.
  if (!/^https?:$/.test(url.protocol) || (ipaddr.isValid(host) && !isPublicAddress(host)))
    throw new AppError('address_not_public', { host });
  const { Agent, fetch: fetchWith } = await import('undici');
  const dispatcher = singleton('publicAgent', () => new Agent({ connect: { lookup: lookupPublic } }));
  try {
    // Node's own fetch is another version of undici, which need not accept this agent.
    return (await fetchWith(url, { ...(init as object), dispatcher })) as unknown as Response;
  } catch (error) {
    throw error instanceof Error && isAppError(error.cause) ? error.cause : error;
  }
}

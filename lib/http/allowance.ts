import { setTimeout as sleep } from 'node:timers/promises';
import { clock } from '../clock';
import { config } from '../config';
import { AppError } from '../errors';
import { singleton } from '../singleton';

/** Past this, telling the user beats making them wait. */
const MAX_WAIT_MS = 2000;

/** What public services allow one installation. They go by address, so an operator's own instance is not held back. */
const ALLOWANCES = [
  {
    address: /^\w[\w-]*\.wiki(pedia|voyage)\.org\/w\/api\.php$/,
    requests: () => (config().contact ? 200 : 10),
    perMs: 60_000,
  },
  { address: /^photon\.komoot\.io\//, requests: () => 2, perMs: 1000 },
  { address: /^api\.transitous\.org\//, requests: () => 20, perMs: 60_000 },
  { address: /^kyfw\.12306\.cn\//, requests: () => 20, perMs: 60_000 },
];

/** For each allowance, when its latest requests left or will leave. */
const departures = singleton('departures', () => new Map<string, number[]>());

/** Waits until a request to `url` is within its service's allowance, or throws if that would take long. */
export async function awaitAllowance(url: URL, service: string, signal?: AbortSignal): Promise<void> {
  const allowance = ALLOWANCES.find(({ address }) => address.test(url.host + url.pathname));
  if (!allowance) return;
  const { address, requests, perMs } = allowance;
  const now = clock.now().getTime();
  const recent = (departures.get(address.source) ?? []).filter((time) => time > now - perMs);
  const waitMs = (recent.at(-requests()) ?? now - perMs) + perMs - now;
  if (waitMs > MAX_WAIT_MS) throw new AppError('service_busy', { service });
  departures.set(address.source, [...recent, now + waitMs]);
  if (waitMs > 0) await sleep(waitMs, undefined, { signal });
}

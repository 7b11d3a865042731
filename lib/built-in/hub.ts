/** Asks the hub for a file. `callService` does not fit, as it holds a whole reply in memory. */
import manifest from '@/package.json';
import { config } from '../config';
import { AppError } from '../errors';
import { checkReachable } from '../http/offline';
import type { HubFile } from './catalogue';

const REDIRECTS = 5;

function webAddress(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

/** Throws if the settings rule it out. */
export function addressOf({ repository, revision, name }: HubFile): URL {
  const url = webAddress(`${config().hub}/${repository}/resolve/${revision}/${name}`);
  if (!url) throw new AppError('download_bad_hub');
  checkReachable(url);
  return url;
}

/** Follows redirects itself, so that every hop is checked. The hub sends large files from another host. */
export async function requestFile(file: HubFile, from: number, signal: AbortSignal): Promise<Response> {
  const { contact } = config();
  const headers = {
    'user-agent': `Errand/${manifest.version}${contact ? ` (${contact})` : ''}`,
    // A range counts the bytes as they are sent.
    'accept-encoding': 'identity',
    ...(from > 0 && { range: `bytes=${from}-` }),
  };
  let url = addressOf(file);
  for (let hop = 0; ; hop++) {
    const response = await fetch(url, { headers, redirect: 'manual', signal });
    const location = [301, 302, 303, 307, 308].includes(response.status) && response.headers.get('location');
    const next = location && webAddress(location, url);
    if (!next || hop === REDIRECTS) return response;
    await response.body?.cancel();
    checkReachable(next);
    url = next;
  }
}

/** Where in the file a reply's body begins. Undefined if it is something else, such as a network's sign-in page. */
export function startOf({ status, headers }: Response, file: HubFile): number | undefined {
  if (status === 206) {
    const [, start, total] = /^bytes (\d+)-\d+\/(\d+)$/.exec(headers.get('content-range') ?? '') ?? [];
    return Number(total) === file.bytes ? Number(start) : undefined;
  }
  const length = headers.has('content-encoding') ? null : headers.get('content-length');
  const isFile = length ? Number(length) === file.bytes : !headers.get('content-type')?.includes('html');
  return isFile ? 0 : undefined;
}

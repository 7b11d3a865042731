import { AppError } from '../errors';
import { callService } from './client';

/** How each type's first bytes read as Latin-1. SVG is left out because it can hold scripts. */
const SIGNATURES = {
  'image/jpeg': /^\xff\xd8\xff/,
  'image/png': /^\x89PNG\r\n/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftypavif/s,
};

export function pictureType(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 12);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

/** A picture at an address that someone else chose. Its bytes say what type it is, whatever its server claims. */
export async function fetchPicture(
  url: string,
  signal?: AbortSignal,
): Promise<{ bytes: Buffer; type: string }> {
  if (!URL.canParse(url)) throw new AppError('not_found');
  // Image servers choose a format by `accept`, and these two are the ones that a PDF can hold.
  const headers = { accept: 'image/jpeg, image/png' };
  const service = new URL(url).hostname;
  return callService(
    { service, url, headers, signal, publicOnly: true, maxBytes: 5_000_000, timeoutMs: 8000, retries: 1 },
    ({ bytes }) => {
      const type = pictureType(bytes);
      if (!type) throw new AppError('service_bad_reply', { service });
      return { bytes, type };
    },
  );
}

export const pictureResponse = ({ bytes, type }: { bytes: Buffer; type: string }) =>
  new Response(new Uint8Array(bytes), {
    headers: {
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, max-age=604800',
    },
  });

import { AppError } from '../errors';
import { LIMITS } from '../limits';
import { storableStrings } from '../text/storable';

/** Reads a request's or a reply's body, and stops as soon as it passes `maxBytes`. */
export async function readBytes(
  source: Request | Response,
  maxBytes: number,
  what: 'import' | 'body' = 'body',
): Promise<Buffer> {
  const tooLarge = () => new AppError('too_large', { megabytes: maxBytes / 1e6, what });
  if (Number(source.headers.get('content-length')) > maxBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.body?.values({ preventCancel: source instanceof Request }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readJson(request: Request): Promise<unknown> {
  const bytes = await readBytes(request, LIMITS.jsonBodyBytes);
  try {
    return JSON.parse(new TextDecoder().decode(bytes), storableStrings);
  } catch {
    throw new AppError('invalid_json');
  }
}

import { AppError } from '../errors';
import { isLoopback } from './loopback';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

const parse = (address: string) => (URL.canParse(address) ? new URL(address) : undefined);

/** A foreign `Host` is DNS rebinding; a foreign `Origin` on a write is another site posting to this one. */
export function checkHostAndOrigin(request: Request): void {
  const host = parse(`http://${request.headers.get('host')}`);
  if (!host || !isLoopback(host.hostname)) throw new AppError('foreign_host');

  const origin = request.headers.get('origin');
  if (origin !== null && !READS.has(request.method) && parse(origin)?.host !== host.host) {
    throw new AppError('foreign_origin');
  }
}

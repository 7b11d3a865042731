import { config } from '../config';
import { AppError } from '../errors';
import { isLoopback } from './loopback';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

const parse = (address: string) => (URL.canParse(address) ? new URL(address) : undefined);

/**
 * A foreign `Host` is DNS rebinding, which gains nothing once a cookie is needed. A foreign `Origin` on a write
 * is another site posting to this one.
 */
export function checkHostAndOrigin(request: Request): void {
  const { accounts, publicUrl = '' } = config();
  const host = parse(`http://${request.headers.get('host')}`);
  if (!host || !(accounts || isLoopback(host.hostname))) throw new AppError('foreign_host');

  const origin = request.headers.get('origin');
  if (origin === null || READS.has(request.method)) return;
  const sender = parse(origin);
  if (!sender || (sender.host !== host.host && sender.origin !== parse(publicUrl)?.origin))
    throw new AppError('foreign_origin');
}

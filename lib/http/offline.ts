import { config } from '../config';
import { AppError } from '../errors';
import { isLoopback } from './loopback';

/** Call before every outbound request, a redirected one too: ERRAND_OFFLINE allows only this machine. */
export function checkReachable(url: string | URL): void {
  const { hostname } = new URL(url);
  if (config().offline && !isLoopback(hostname)) throw new AppError('offline', { host: hostname });
}

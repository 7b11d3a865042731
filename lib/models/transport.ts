import { AppError } from '../errors';
import { checkReachable } from '../http/offline';

/** A redirect would carry the conversation, and perhaps the key, to an address that nobody chose. */
export const modelFetch: typeof fetch = async (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  checkReachable(url);
  const response = await fetch(input, { ...init, redirect: 'manual' });
  if (response.status < 300 || response.status >= 400) return response;
  await response.body?.cancel();
  throw new AppError('model_redirect', { host: url.host });
};

import { AppError } from '../errors';
import { checkReachable } from '../http/offline';

/** A redirect would carry the conversation, and perhaps the key, to an address that nobody chose. */
export const modelFetch: typeof fetch = async (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  checkReachable(url);
  const response = await fetch(input, { ...init, redirect: 'manual' });
  const redirected = response.status >= 300 && response.status < 400;
  // Read as an event stream, a web page would look like a reply that was cut short.
  const webPage =
    response.ok && init?.method === 'POST' && response.headers.get('content-type')?.includes('text/html');
  if (!redirected && !webPage) return response;
  await response.body?.cancel();
  throw new AppError(redirected ? 'model_redirect' : 'model_bad_reply', { host: url.host });
};

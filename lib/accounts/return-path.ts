/** A layout is not told its address, so the proxy passes it on in this header. */
export const PATH_HEADER = 'x-errand-path';

const HERE = 'http://errand.invalid';

export const signInPath = (from: string) =>
  from === '/' ? '/sign-in' : `/sign-in?${new URLSearchParams({ next: from })}`;

/** Where to go after signing in. Anyone can write `next` into a link, so it may only name a page of this site. */
export function returnPath(next: unknown): string {
  if (typeof next !== 'string' || !URL.canParse(next, HERE)) return '/';
  const { origin, pathname, search } = new URL(next, HERE);
  return origin === HERE && !pathname.startsWith('//') ? pathname + search : '/';
}

import { usePathname } from 'next/navigation';

export const sessionPath = (id: string | null) => (id === null ? '/' : `/s/${id}`);

/** The session that the address names; `null` on a new chat. */
export const useSessionId = () => /^\/s\/([^/]+)/.exec(usePathname())?.[1] ?? null;

/** False where a page of its own, such as a trip's, has the middle column. */
export const useIsChat = () => /^\/($|s\/)/.test(usePathname());

/** Next follows the History API, so changing session waits for no page from the server. */
export function openSession(id: string | null) {
  if (location.pathname !== sessionPath(id)) history.pushState(null, '', sessionPath(id));
}

export const replaceSession = (id: string | null) => history.replaceState(null, '', sessionPath(id));

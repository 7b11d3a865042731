import { useSyncExternalStore } from 'react';
import { useLocale } from 'use-intl';
import type { Reader } from '@/lib/dates/wording';
import { useSettings } from '../providers';

const MINUTE_MS = 60_000;
const thisMinute = () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

// One timer for every row. It looks often, as a timer set for the next minute is late after the computer sleeps.
function subscribe(listener: () => void) {
  if (listeners.size === 0) timer = setInterval(() => listeners.forEach((each) => each()), 5000);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(timer);
  };
}

/** Renders again each minute, so that "Tomorrow" becomes "Today" on a page left open. */
export function useReader(): Reader {
  const now = useSyncExternalStore(subscribe, thisMinute, thisMinute);
  return { now, timeZone: useSettings().timeZone, locale: useLocale() };
}

import { afterEach, beforeEach, vi } from 'vitest';
import { clock } from '@/lib/clock';
import { config } from '@/lib/config';
import { startOpenMeteo } from '../support/open-meteo';

/** Gives each test its own Open-Meteo and an empty cache. */
export function useOpenMeteo() {
  const service = {} as Awaited<ReturnType<typeof startOpenMeteo>>;
  beforeEach(async () => {
    Object.assign(service, await startOpenMeteo({ now: () => clock.now() }));
    Object.assign(config().origins, service.origins);
    // A port can be used twice, and the cache would take it for the same server.
    globalThis.errandSingletons.get('replies')?.clear();
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await service.close();
  });
  return service;
}

export const setTime = (instant) => vi.spyOn(clock, 'now').mockReturnValue(new Date(instant));

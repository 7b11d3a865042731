import { afterEach, beforeEach } from 'vitest';
import { config } from '@/lib/config';
import { startSightsServices } from '../../support/sights-services';

/** Gives each test its own Photon, Wikimedia and Overpass, and forgets what earlier ones said. */
export function useSightsServices() {
  const services = {} as Awaited<ReturnType<typeof startSightsServices>>;
  beforeEach(async () => {
    Object.assign(services, await startSightsServices());
    Object.assign(config().origins, services.origins);
    for (const name of ['replies', 'overpass']) globalThis.errandSingletons.get(name)?.clear();
  });
  afterEach(() => services.close());
  return services;
}

export const signal = new AbortController().signal;

export const wishFor = (changes = {}, place = {}) => ({
  destination: {
    name: 'Hangzhou',
    region: 'Zhejiang',
    country: 'China',
    countryCode: 'CN',
    latitude: 30.3,
    longitude: 120.2,
    timeZone: 'Asia/Shanghai',
    ...place,
  },
  origin: null,
  startDate: '2027-03-05',
  days: 3,
  adults: 2,
  budget: null,
  currency: 'CNY',
  interests: [],
  pace: 'normal',
  radiusKm: null,
  language: 'en',
  units: 'metric',
  ...changes,
});

import { afterEach, beforeEach, vi } from 'vitest';
import { config } from '@/lib/config';
import { startTransportServices } from '../support/transport-services';
import { setTime } from '../weather/service';

const place = (name, countryCode, latitude, longitude, timeZone) => ({
  name,
  region: null,
  country: null,
  countryCode,
  latitude,
  longitude,
  timeZone,
});

export const LONDON = place('London', 'GB', 51.5, -0.1, 'Europe/London');
export const PARIS = place('Paris', 'FR', 48.9, 2.3, 'Europe/Paris');
export const NEW_YORK = place('New York', 'US', 40.7, -74, 'America/New_York');
export const SHANGHAI = place('Shanghai', 'CN', 31.2, 121.5, 'Asia/Shanghai');
export const HANGZHOU = place('Hangzhou', 'CN', 30.3, 120.2, 'Asia/Shanghai');
export const BEIJING = place('北京市', 'CN', 39.9, 116.4, 'Asia/Shanghai');

export const signal = new AbortController().signal;

/** Three days, on the last of which Europe's clocks go forward. */
export const wishFor = (origin, destination, more = {}) => ({
  origin,
  destination,
  startDate: '2027-03-26',
  days: 3,
  adults: 2,
  budget: null,
  currency: 'EUR',
  interests: [],
  pace: 'normal',
  radiusKm: null,
  language: 'en',
  units: 'metric',
  ...more,
});

/** Gives each test its own services, with nothing cached, a week before the trip. */
export function useTransportServices() {
  const services = {} as Awaited<ReturnType<typeof startTransportServices>>;
  beforeEach(async () => {
    Object.assign(services, await startTransportServices());
    Object.assign(config().origins, services.origins, { WIKIVOYAGE: 'off' });
    for (const name of ['replies', 'mcpSessions']) globalThis.errandSingletons.get(name)?.clear();
    setTime('2027-03-19T00:00Z');
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await services.close();
  });
  return services;
}

export const codesOf = ({ notes }) => notes.map(({ code }) => code);

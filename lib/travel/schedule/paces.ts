import type { Pace } from '../trip';

interface PaceRules {
  /** The most sights in a day. */
  sights: number;
  visitMinutes: number;
  start: number;
  /** The most travel between a day's stops. */
  km: number;
}

export const PACES: Record<Pace, PaceRules> = {
  slow: { sights: 2, visitMinutes: 120, start: 10 * 60, km: 25 },
  normal: { sights: 4, visitMinutes: 90, start: 9 * 60, km: 40 },
  fast: { sights: 6, visitMinutes: 60, start: 8 * 60 + 30, km: 60 },
};

export const OUTING_PACES: Record<Pace, PaceRules> = {
  slow: { ...PACES.slow, sights: 2, visitMinutes: 90, start: 14 * 60 },
  normal: { ...PACES.normal, sights: 3, visitMinutes: 60, start: 14 * 60 },
  fast: { ...PACES.fast, sights: 4, visitMinutes: 45, start: 14 * 60 },
};

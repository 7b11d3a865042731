import { useFormatter, useTranslations } from 'use-intl';
import type { Money, Wish } from '@/lib/travel/trip';
import { useWallClock } from '../cards/weather-format';

const DAY_MS = 86_400_000;
const KM_IN_A_MILE = 1.609344;

export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');

export function useTripWords() {
  const t = useTranslations('trips');
  const format = useFormatter();
  const wallClock = useWallClock();

  function dates(startDate: string, days: number) {
    const endDate = new Date(Date.parse(startDate) + (days - 1) * DAY_MS).toISOString();
    return (days > 1 ? [startDate, endDate] : [startDate]).map(wallClock.date).join(' – ');
  }

  const distance = (km: number, units: Wish['units']) =>
    format.number(Math.max(0.1, units === 'imperial' ? km / KM_IN_A_MILE : km), {
      style: 'unit',
      unit: units === 'imperial' ? 'mile' : 'kilometer',
      maximumFractionDigits: 1,
    });

  return {
    dates,
    distance,
    money: ({ amount, currency }: Money) =>
      format.number(amount, {
        style: 'currency',
        currency,
        ...(Number.isInteger(amount) && { maximumFractionDigits: 0 }),
      }),
    duration: (minutes: number) => t('duration', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
    wish: ({ startDate, days, adults, origin, radiusKm, units }: Wish) =>
      dotted(
        dates(startDate, days),
        t('adults', { adults }),
        origin && t('from', { place: origin.name }),
        radiusKm !== null && t('within', { distance: distance(radiusKm, units) }),
      ),
  };
}

import { useFormatter } from 'use-intl';

export const degrees = (value: number | null) => (value === null ? '–' : `${Math.round(value)}°`);

/** A report's dates and times are already on the place's clock, so they are formatted without a zone. */
export function useWallClock() {
  const format = useFormatter();
  const timeZone = 'UTC';
  const at = (time: string) => new Date(`2000-01-01T${time}Z`);
  return {
    date: (date: string) =>
      format.dateTime(new Date(date), { timeZone, weekday: 'short', month: 'short', day: 'numeric' }),
    weekday: (date: string) => format.dateTime(new Date(date), { timeZone, weekday: 'short' }),
    time: (time: string) => format.dateTime(at(time), { timeZone, timeStyle: 'short' }),
    hour: (time: string) => format.dateTime(at(time), { timeZone, hour: 'numeric' }),
  };
}

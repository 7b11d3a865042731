import { useFormatter, useNow, useTranslations } from 'use-intl';
import { useSettings } from '../providers';

const DAY_MS = 86_400_000;

/** The calendar day in the calendar's zone, as that day's midnight in UTC, where every day is equally long. */
function dayOf(instant: Date, calendar: Intl.DateTimeFormat): Date {
  const parts = calendar.formatToParts(instant);
  const part = (type: string) => Number(parts.find((each) => each.type === type)?.value);
  return new Date(Date.UTC(part('year'), part('month') - 1, part('day')));
}

/** "Today", "Yesterday", "Mon, Dec 21", and the year once it differs. */
export function useDayName(): (instant: string) => string {
  const t = useTranslations('sessions');
  const format = useFormatter();
  const { timeZone } = useSettings();
  const calendar = new Intl.DateTimeFormat('en-US', { timeZone });
  const today = dayOf(useNow({ updateInterval: 60_000 }), calendar);
  return (instant) => {
    const day = dayOf(new Date(instant), calendar);
    const age = (today.getTime() - day.getTime()) / DAY_MS;
    if (age <= 1) return t(age === 1 ? 'yesterday' : 'today');
    const more =
      day.getUTCFullYear() === today.getUTCFullYear()
        ? ({ weekday: 'short' } as const)
        : ({ year: 'numeric' } as const);
    return format.dateTime(day, { timeZone: 'UTC', month: 'short', day: 'numeric', ...more });
  };
}

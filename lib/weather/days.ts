import { Temporal } from 'temporal-polyfill';
import { AppError } from '../errors';
import type { Forecast } from './forecast';
import type { WeatherInput, WeatherReport } from './report';

const WEEK = 7;

const DAYS_AHEAD = new Map([
  ...['yesterday', '昨天'].map((word) => [word, -1] as const),
  ...['now', 'today', 'tonight', '现在', '今天', '今晚'].map((word) => [word, 0] as const),
  ...['tomorrow', '明天'].map((word) => [word, 1] as const),
  ['后天', 2],
]);

const addDays = (date: string, days: number) => Temporal.PlainDate.from(date).add({ days }).toString();

function readDate(text: string, today: string): string {
  const ahead = DAYS_AHEAD.get(text.toLowerCase());
  if (ahead !== undefined) return addDays(today, ahead);
  try {
    return Temporal.PlainDate.from(text.slice(0, 10)).toString();
  } catch {
    throw new AppError('forecast_date_invalid', { date: text.slice(0, 40) });
  }
}

/** The days that the question is about, and the week around them for the card. */
export function chooseDays(
  { today, days }: Forecast,
  input: WeatherInput,
  { place, userToday }: { place: string; userToday: string },
): Pick<WeatherReport, 'asked' | 'days'> {
  const named = input.date ? readDate(input.date, today) : today;
  // Someone in Los Angeles who asks about “today” in Tokyo gives a date that is already over there.
  const start = input.date?.startsWith(userToday) && named < today ? today : named;
  const count = input.days ?? (input.date ? 1 : WEEK);
  const dates = days.map((day) => day.date);
  const reach = { place, date: start, first: dates[0] ?? today, last: dates.at(-1) ?? today };
  if (start > reach.last) throw new AppError('forecast_date_far', reach);
  const end = addDays(start, Math.min(count, 366) - 1);
  const asked = dates.filter((date) => date >= start && date <= end);
  const [first, last] = [asked[0], asked.at(-1)];
  if (!first || !last) throw new AppError('forecast_date_past', reach);

  const to = Math.max(dates.indexOf(last) + 1, WEEK);
  const from = Math.min(dates.indexOf(first), to - WEEK);
  return { asked: { first, last, cutShort: end > last }, days: days.slice(from, to) };
}

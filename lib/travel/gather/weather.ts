import { Temporal } from 'temporal-polyfill';
import { nowIn } from '../../dates/now';
import { fetchForecast, FORECAST_DAYS } from '../../weather/forecast';
import { addDays } from '../schedule/time';
import { fetchPastDays, type PastDay } from '../sources/archive';
import type { DayWeather, Section, Wish } from '../trip';
import { toNotes } from './notes';

const PAST_YEARS = 3;
const ARCHIVE_LAG_DAYS = 7;
const WET_CHANCE = 50;
const WET_MM = 2;
/** WMO codes from here up are rain, snow and storms. */
const FIRST_WET_CODE = 61;

async function forecastFor(wish: Wish, dates: string[], signal: AbortSignal): Promise<DayWeather[]> {
  if (dates.length === 0) return [];
  const { days } = await fetchForecast(wish.destination, wish.units, signal);
  return days
    .filter(({ date }) => dates.includes(date))
    .map(({ date, code, high, low, rainChance }) => {
      const wet = rainChance === null ? (code ?? 0) >= FIRST_WET_CODE : rainChance >= WET_CHANCE;
      return { date, kind: 'forecast', code, high, low, rainChance, wet };
    });
}

const yearsBefore = (date: string, years: number) =>
  Temporal.PlainDate.from(date).subtract({ years }).toString();

/** How many years back the latest years are that the archive holds up to `last`. */
function yearsBack(last: string, today: Temporal.PlainDate): number[] {
  const archived = today.subtract({ days: ARCHIVE_LAG_DAYS }).toString();
  let nearest = 1;
  while (yearsBefore(last, nearest) > archived) nearest++;
  return Array.from({ length: PAST_YEARS }, (_, index) => nearest + index);
}

function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return null;
  return Math.round((known.reduce((sum, value) => sum + value) / known.length) * 10) / 10;
}

/** A few years give neither a sky nor a chance of rain. The day is wet if it was in most of them. */
function typicalDay(date: string, years: PastDay[]): DayWeather[] {
  const [high, low] = [mean(years.map((day) => day.high)), mean(years.map((day) => day.low))];
  if (high === null && low === null) return [];
  const wet = years.filter(({ rainMm }) => (rainMm ?? 0) >= WET_MM).length > years.length / 2;
  return [{ date, kind: 'past', code: null, high, low, rainChance: null, wet }];
}

/** The forecast, and for the days past its end the weather of earlier years. A day without either is left out. */
export async function findWeather(wish: Wish, signal: AbortSignal): Promise<Section<DayWeather[]>> {
  const today = nowIn(wish.destination.timeZone).toPlainDate();
  const dates = Array.from({ length: wish.days }, (_, days) => addDays(wish.startDate, days));
  const horizon = today.add({ days: FORECAST_DAYS }).toString();
  const [near, far] = [dates.filter((date) => date < horizon), dates.filter((date) => date >= horizon)];

  const errors: unknown[] = [];
  const noted = (error: unknown) => {
    signal.throwIfAborted();
    errors.push(error);
    return [];
  };
  const [first, last] = [far[0], far.at(-1)];
  const archive =
    first && last
      ? yearsBack(last, today).map(async (back) => {
          const days = await fetchPastDays(
            wish,
            yearsBefore(first, back),
            yearsBefore(last, back),
            signal,
          ).catch(noted);
          return far.map((date) => days.find((day) => day.date === yearsBefore(date, back)));
        })
      : [];
  const [forecast, years] = await Promise.all([
    forecastFor(wish, near, signal).catch(noted),
    Promise.all(archive),
  ]);
  const past = far.flatMap((date, index) =>
    typicalDay(
      date,
      years.flatMap((year) => year[index] ?? []),
    ),
  );
  return { found: [...forecast, ...past], notes: toNotes(errors, wish.language) };
}

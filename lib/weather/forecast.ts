import { z } from 'zod';
import { clock } from '../clock';
import { fetchJson, withQuery } from '../http/client';
import { originOf } from '../http/origin';
import type { Place } from '../places/place';
import type { Day, Now, WeatherReport } from './report';

/** The most that Open-Meteo gives, today included. */
export const FORECAST_DAYS = 16;

const IMPERIAL = { temperature_unit: 'fahrenheit', wind_speed_unit: 'mph', precipitation_unit: 'inch' };

const reading = z.number().nullable().default(null);
const series = z.array(z.number().nullable()).default([]);
const stamp = z.iso.datetime({ local: true, precision: -1 });
const stamps = z.array(stamp.nullable()).default([]);

// These name the variables that are asked for, too.
const CURRENT = {
  weather_code: reading,
  is_day: reading,
  temperature_2m: reading,
  apparent_temperature: reading,
  relative_humidity_2m: reading,
  wind_speed_10m: reading,
};
const HOURLY = {
  weather_code: series,
  is_day: series,
  temperature_2m: series,
  precipitation_probability: series,
};
const DAILY = {
  weather_code: series,
  temperature_2m_max: series,
  temperature_2m_min: series,
  precipitation_probability_max: series,
  precipitation_sum: series,
  wind_speed_10m_max: series,
  uv_index_max: series,
  sunrise: stamps,
  sunset: stamps,
};

const replySchema = z.object({
  timezone: z.string(),
  utc_offset_seconds: z.number(),
  current: z.object({ time: stamp, ...CURRENT }).optional(),
  hourly: z.object({ time: z.array(stamp), ...HOURLY }).optional(),
  daily: z.object({ time: z.array(z.iso.date()).min(1), ...DAILY }),
});

export interface Forecast {
  today: string;
  now: Now | null;
  days: Day[];
}

function toForecast(reply: z.infer<typeof replySchema>): Forecast {
  const { timezone: timeZone, current, hourly, daily } = reply;
  // Swedish writes dates the ISO way.
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const wallClock = (instant: Date | number) => {
    const text = format.format(instant);
    return { date: text.slice(0, 10), time: text.slice(-5) };
  };
  // One offset covers the whole reply, so past a clock change its times are an hour out until converted.
  const local = (time: string) => wallClock(Date.parse(`${time}Z`) - reply.utc_offset_seconds * 1000);

  const hours = (hourly?.time ?? []).map((time, index) => ({
    ...local(time),
    code: hourly?.weather_code[index] ?? null,
    isDay: hourly?.is_day[index] !== 0,
    temperature: hourly?.temperature_2m[index] ?? null,
    rainChance: hourly?.precipitation_probability[index] ?? null,
  }));
  const days = daily.time.map((date, index): Day => {
    const [sunrise, sunset] = [daily.sunrise[index], daily.sunset[index]];
    // The same time for both means a polar day or night.
    const sunMoves = sunrise && sunset && sunrise.slice(-5) !== sunset.slice(-5);
    return {
      date,
      code: daily.weather_code[index] ?? null,
      high: daily.temperature_2m_max[index] ?? null,
      low: daily.temperature_2m_min[index] ?? null,
      rainChance: daily.precipitation_probability_max[index] ?? null,
      precipitation: daily.precipitation_sum[index] ?? null,
      wind: daily.wind_speed_10m_max[index] ?? null,
      uvIndex: daily.uv_index_max[index] ?? null,
      sunrise: sunMoves ? local(sunrise).time : null,
      sunset: sunMoves ? local(sunset).time : null,
      hours: hours.flatMap(({ date: hourDate, ...hour }) => (hourDate === date ? [hour] : [])),
    };
  });
  const now = current && {
    ...local(current.time),
    code: current.weather_code,
    isDay: current.is_day !== 0,
    temperature: current.temperature_2m,
    feelsLike: current.apparent_temperature,
    humidity: current.relative_humidity_2m,
    wind: current.wind_speed_10m,
  };
  const today = wallClock(clock.now()).date;
  // A cached reply can be from before midnight.
  const ahead = days.filter((day) => day.date >= today);
  if (ahead.length === 0) throw new RangeError('The forecast ends before today.');
  return { today, now: now ?? null, days: ahead };
}

/** Always every day, so that one cached reply answers every follow-up question. */
export function fetchForecast(
  { latitude, longitude }: Place,
  units: WeatherReport['units'],
  signal?: AbortSignal,
): Promise<Forecast> {
  const url = withQuery(`${originOf('FORECAST', 'Open-Meteo')}/v1/forecast`, {
    latitude,
    longitude,
    timezone: 'auto',
    forecast_days: FORECAST_DAYS,
    current: Object.keys(CURRENT).join(),
    hourly: Object.keys(HOURLY).join(),
    daily: Object.keys(DAILY).join(),
    ...(units === 'imperial' && IMPERIAL),
  });
  return fetchJson(
    { service: 'Open-Meteo', url, signal, cacheMs: 10 * 60_000 },
    replySchema.transform(toForecast),
  );
}

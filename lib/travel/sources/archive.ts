import { z } from 'zod';
import { fetchJson, withQuery } from '../../http/client';
import { originOf } from '../../http/origin';
import type { Wish } from '../trip';

const series = z.array(z.number().nullable()).default([]);
const DAILY = { temperature_2m_max: series, temperature_2m_min: series, precipitation_sum: series };
const replySchema = z.object({ daily: z.object({ time: z.array(z.iso.date()), ...DAILY }) });

export interface PastDay {
  date: string;
  high: number | null;
  low: number | null;
  rainMm: number | null;
}

/** The weather that the destination had from `first` to `last`. */
export async function fetchPastDays(
  { destination: { latitude, longitude }, units }: Wish,
  first: string,
  last: string,
  signal: AbortSignal,
): Promise<PastDay[]> {
  const url = withQuery(`${originOf('ARCHIVE', 'Open-Meteo')}/v1/archive`, {
    latitude,
    longitude,
    start_date: first,
    end_date: last,
    timezone: 'auto',
    daily: Object.keys(DAILY).join(),
    ...(units === 'imperial' && { temperature_unit: 'fahrenheit' }),
  });
  const { daily } = await fetchJson(
    { service: 'Open-Meteo', url, signal, cacheMs: 24 * 3_600_000 },
    replySchema,
  );
  return daily.time.map((date, index) => ({
    date,
    high: daily.temperature_2m_max[index] ?? null,
    low: daily.temperature_2m_min[index] ?? null,
    rainMm: daily.precipitation_sum[index] ?? null,
  }));
}

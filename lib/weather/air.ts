import { z } from 'zod';
import { config } from '../config';
import { fetchJson, withQuery } from '../http/client';
import { originOf } from '../http/origin';
import type { Place } from '../places/place';
import type { Air } from './report';

/** Where each band but the last ends. */
const BANDS = { us: [50, 100, 150, 200, 300], european: [20, 40, 60, 80, 100] };

const reading = z.number().nullable().default(null);
const currentSchema = z.object({ us_aqi: reading, european_aqi: reading, pm2_5: reading });

/** The air now, on the European scale in Europe and the US one elsewhere. Null if it cannot be had quickly. */
export async function fetchAir(place: Place, signal?: AbortSignal): Promise<Air | null> {
  if (config().origins.AIR_QUALITY === 'off') return null;
  const url = withQuery(`${originOf('AIR_QUALITY', 'Open-Meteo')}/v1/air-quality`, {
    latitude: place.latitude,
    longitude: place.longitude,
    timezone: 'auto',
    current: Object.keys(currentSchema.shape).join(),
  });
  const reply = await fetchJson(
    { service: 'Open-Meteo', url, signal, timeoutMs: 3000, retries: 0, cacheMs: 30 * 60_000 },
    z.object({ current: currentSchema }),
  ).catch(() => null);
  if (!reply) return null;
  const { us_aqi, european_aqi, pm2_5 } = reply.current;
  const scale = place.timeZone?.startsWith('Europe/') && european_aqi !== null ? 'european' : 'us';
  const exact = scale === 'us' ? us_aqi : european_aqi;
  if (exact === null) return null;
  const index = Math.round(exact);
  return { scale, index, band: BANDS[scale].filter((end) => index > end).length as Air['band'], pm25: pm2_5 };
}

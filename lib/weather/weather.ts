import { nowIn } from '../dates/now';
import { AppError, toAppError, toProblem } from '../errors';
import { findPlace } from '../places/find';
import type { Owner } from '../settings/schema';
import { fetchAir } from './air';
import { chooseDays } from './days';
import { fetchForecast } from './forecast';
import type { WeatherInput, WeatherOutput, WeatherReport } from './report';

async function makeReport(owner: Owner, input: WeatherInput, signal?: AbortSignal): Promise<WeatherReport> {
  const { language, units, homeCity, timeZone } = owner;
  const name = input.place?.trim() || homeCity;
  if (!name) throw new AppError('place_missing');
  const place = await findPlace(name, { language, signal });
  if (!place) throw new AppError('place_not_found', { place: name.slice(0, 100) });

  const [forecast, air] = await Promise.all([fetchForecast(place, units, signal), fetchAir(place, signal)]);
  const chosen = chooseDays(forecast, input, {
    place: place.name,
    userToday: nowIn(timeZone).toPlainDate().toString(),
  });
  return { status: 'ok', place, units, today: forecast.today, now: forecast.now, air, ...chosen };
}

/** A failure is a result, worded in the owner's language. Only an aborted `signal` throws. */
export async function getWeather(
  owner: Owner,
  input: WeatherInput,
  signal?: AbortSignal,
): Promise<WeatherOutput> {
  try {
    return await makeReport(owner, input, signal);
  } catch (thrown) {
    signal?.throwIfAborted();
    const error = toAppError(thrown);
    return {
      status: error.status < 500 ? 'unanswerable' : 'failed',
      error: toProblem(error, owner.language),
    };
  }
}

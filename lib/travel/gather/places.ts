import zoneAt from '@photostructure/tz-lookup';
import type { Language } from '@/messages/catalogue';
import { AppError, toAppError } from '../../errors';
import { kmBetween } from '../../places/distance';
import { findPlace, languageOf } from '../../places/find';
import { searchPlaces } from '../../places/geocoding';
import { fold, readings } from '../../places/names';
import type { Place } from '../../places/place';
import { prominence } from '../../places/rank';
import { findLandmark } from '../sources/photon';
import type { TripPlace } from '../trip';

const TOTAL_MS = 5900;
const FIRST_SOURCE_MS = 3500;
const MAX_CHARACTERS = 200;
const FAR_APART_KM = 100;
/** In powers of ten: within about one and a half times the size. */
const EQUALLY_LIKELY = 0.2;
const MAX_CHOICES = 4;

/** `place` and the far-off towns of its name that are as likely meant, as the user could type them. */
async function namesakesOf(place: Place, text: string, signal: AbortSignal): Promise<string[]> {
  const [reading] = readings(text);
  if (!reading || reading.within || fold(reading.name) !== fold(place.name)) return [];
  // The search that found the place, so the cache answers.
  const towns = await searchPlaces(reading.name, languageOf(reading.name), signal);
  const chosen = towns.find((town) => kmBetween(town, place) === 0);
  if (!chosen) return [];
  const rivals = towns.filter(
    (town) =>
      fold(town.name) === fold(chosen.name) &&
      kmBetween(town, chosen) > FAR_APART_KM &&
      prominence(chosen) - prominence(town) < EQUALLY_LIKELY,
  );
  const labels = [chosen, ...rivals].map(({ name, admin1, country }) =>
    [name, admin1, country].filter(Boolean).join(', '),
  );
  return [...new Set(labels)].slice(0, MAX_CHOICES);
}

async function findTown(text: string, language: Language, signal: AbortSignal): Promise<Place | null> {
  const place = await findPlace(text, { language, signal });
  const choices = place ? await namesakesOf(place, text, signal) : [];
  if (choices.length < 2) return place;
  throw new AppError('trip_which_place', { places: choices.join(language === 'zh' ? '；' : '; ') });
}

/** The town or landmark that `text` names. Throws a 422 when the user must say more, and a 5xx when services failed. */
export async function locate(
  text: string,
  { language, landmark, signal }: { language: Language; landmark: boolean; signal: AbortSignal },
): Promise<TripPlace> {
  const notFound = new AppError('trip_place_not_found', { place: text.slice(0, MAX_CHARACTERS) });
  if (!fold(text) || text.length > MAX_CHARACTERS) throw notFound;
  const sources = [
    { service: 'Open-Meteo', find: (limit: AbortSignal) => findTown(text, language, limit) },
    // A landmark goes by several names; a town that the gazetteer lacks has to match in full.
    { service: 'Photon', find: (limit: AbortSignal) => findLandmark(text, landmark ? 0.5 : 1, limit) },
  ];
  if (landmark) sources.reverse();

  const deadline = performance.now() + TOTAL_MS;
  const failures: AppError[] = [];
  for (const [index, { service, find }] of sources.entries()) {
    const late = AbortSignal.timeout(
      index === 0 ? FIRST_SOURCE_MS : Math.max(0, Math.round(deadline - performance.now())),
    );
    try {
      const place = await find(AbortSignal.any([signal, late]));
      if (place) return { ...place, timeZone: place.timeZone ?? zoneAt(place.latitude, place.longitude) };
    } catch (error) {
      signal.throwIfAborted();
      const failure = late.aborted ? new AppError('service_timeout', { service }) : toAppError(error);
      if (failure.status < 500) throw failure;
      failures.push(failure);
    }
  }
  // A source that broke might have known the place. One that is off leaves the other's answer standing.
  const broken = failures.find(({ code }) => code !== 'source_off' && code !== 'offline');
  throw broken ?? (failures.length === sources.length ? failures[0] : notFound);
}

import type { Language } from '@/messages/catalogue';
import { type Candidate, MAX_RESULTS, searchPlaces } from './geocoding';
import { type Reading, readings, spellings } from './names';
import type { Place } from './place';
import { bestMatch, prominence } from './rank';

const MAX_CHARACTERS = 200;

/** A city of 100,000: no other spelling is worth a request. */
const PROMINENT = 5;

/** A name is found only when searched for in its own language. */
const SCRIPTS = [
  ['ja', /[\p{Script=Hiragana}\p{Script=Katakana}]/u],
  ['zh', /\p{Script=Han}/u],
  ['ko', /\p{Script=Hangul}/u],
  ['ru', /\p{Script=Cyrillic}/u],
] as const;

export const languageOf = (name: string) => SCRIPTS.find(([, script]) => script.test(name))?.[0] ?? 'en';

async function lookUp(reading: Reading, signal?: AbortSignal): Promise<Candidate | undefined> {
  const language = languageOf(reading.name);
  const candidates: Candidate[] = [];
  let best: Candidate | undefined;
  for (const name of spellings(reading.name)) {
    const found = await searchPlaces(name, language, signal);
    candidates.push(...found);
    if (found.length === MAX_RESULTS && reading.within && !bestMatch(found, reading)) {
      // The list was cut off, so let the service narrow it down.
      candidates.push(...(await searchPlaces(`${name}, ${reading.within}`, language, signal)));
    }
    best = bestMatch(candidates, reading);
    if (best && prominence(best) >= PROMINENT) break;
  }
  return best;
}

/** Models often pass “Hangzhou” for 杭州. The Chinese name is a nicety, so a failure keeps the one we have. */
async function inChinese(place: Candidate, signal?: AbortSignal): Promise<Candidate> {
  const namesakes = await searchPlaces(place.name, 'zh', signal).catch(() => []);
  signal?.throwIfAborted();
  return namesakes.find(({ id }) => id && id === place.id) ?? place;
}

/** The place that `text` most likely means, or null if there is none. A failed service throws an AppError. */
export async function findPlace(
  text: string,
  { language, signal }: { language: Language; signal?: AbortSignal },
): Promise<Place | null> {
  if (text.length > MAX_CHARACTERS) return null;
  for (const reading of readings(text)) {
    const match = await lookUp(reading, signal);
    if (!match) continue;
    const place =
      language === 'zh' && languageOf(reading.name) === 'en' ? await inChinese(match, signal) : match;
    return {
      name: place.name,
      region: place.admin1 ?? null,
      country: place.country ?? null,
      countryCode: place.country_code ?? null,
      latitude: place.latitude,
      longitude: place.longitude,
      timeZone: place.timezone ?? null,
    };
  }
  return null;
}

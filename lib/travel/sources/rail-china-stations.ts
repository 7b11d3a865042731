import { kmBetween } from '../../places/distance';
import { searchPlaces } from '../../places/geocoding';
import { townName } from '../../places/names';
import type { Place } from '../../places/place';
import { hasChinese } from '../../text/chinese';

export interface Station {
  name: string;
  code: string;
  pinyin: string;
  city: string;
}

const SAME_TOWN_KM = 20;

/** The list is a script, which is read as text and never run. */
export function parseStations(script: string): Station[] {
  const stations = script.split('@').flatMap((record) => {
    const [, name, code = '', pinyin = '', , , , city = ''] = record.split('|');
    return name && /^[A-Z]{3}$/.test(code) ? { name, code, pinyin, city } : [];
  });
  if (stations.length === 0) throw new Error('No stations in the list');
  return stations;
}

/** Any one station will do, because 12306 answers for all the stations of its town. */
function byChineseName(stations: Station[], placeName: string): Station | undefined {
  const town = townName(placeName);
  return (
    stations.find(({ name }) => name === town) ??
    stations.find(({ name }) => name === placeName || name.replace(/[东南西北]$/, '') === town) ??
    stations.find(({ city }) => townName(city) === town)
  );
}

export async function stationOf(
  place: Place,
  stations: Station[],
  signal: AbortSignal,
): Promise<Station | undefined> {
  if (hasChinese(place.name)) return byChineseName(stations, place.name);
  const spelling = place.name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  const [match, namesake] = stations.filter(({ pinyin }) => pinyin === spelling);
  if (match && !namesake && match.name === match.city) return match;

  // “Suzhou” is both 苏州 and 宿州, and “Harbin” is not pinyin, so ask what this very place is called.
  return (await searchPlaces(place.name, 'zh', signal))
    .filter((candidate) => kmBetween(candidate, place) < SAME_TOWN_KM)
    .map(({ name }) => byChineseName(stations, name))
    .find(Boolean);
}

import { kmBetween } from '../../places/distance';
import { railChinaSearch } from '../sources/rail-china';
import { transitousTrains } from '../sources/transitous';
import type { Journeys, Section, Wish } from '../trip';
import { bothWays, noJourneys } from './both-ways';

const FARTHEST_KM = { china: 2500, elsewhere: 1500 };
const MINUTES_A_CHANGE_IS_WORTH = 20;

export async function findTrains(wish: Wish, signal: AbortSignal): Promise<Section<Journeys>> {
  const { origin, destination } = wish;
  if (!origin) return noJourneys();
  const china = origin.countryCode === 'CN';
  const km = kmBetween(origin, destination);
  // Neither source has the trains that cross the mainland's border.
  if (china !== (destination.countryCode === 'CN')) return noJourneys();
  if (km > FARTHEST_KM[china ? 'china' : 'elsewhere']) return noJourneys();
  return bothWays(wish, signal, {
    find: china ? railChinaSearch(signal) : (way) => transitousTrains(way, signal),
    cost: ({ minutes, transfers }) => minutes + transfers * MINUTES_A_CHANGE_IS_WORTH,
  });
}

import { kmBetween } from '../../places/distance';
import { kiwiFlights } from '../sources/kiwi';
import type { Journeys, Section, Wish } from '../trip';
import { bothWays, noJourneys } from './both-ways';

const NEAREST_KM = 250;

export async function findFlights(wish: Wish, signal: AbortSignal): Promise<Section<Journeys>> {
  if (!wish.origin || kmBetween(wish.origin, wish.destination) < NEAREST_KM) return noJourneys();
  return bothWays(wish, signal, {
    find: (way) => kiwiFlights(way, wish, signal),
    cost: ({ price }) => price?.money?.amount ?? Number.MAX_VALUE,
  });
}

import { type Problem, toProblem } from '../../errors';
import { trivagoHotels } from '../sources/trivago';
import { wikivoyageHotels } from '../sources/wikivoyage';
import type { Hotel, Section, Wish } from '../trip';

const MOST_HOTELS = 12;

/** From the first source that has any. */
export async function findHotels(wish: Wish, signal: AbortSignal): Promise<Section<Hotel[]>> {
  const notes: Problem[] = [];
  if (wish.days === 1) return { found: [], notes };
  for (const source of [trivagoHotels, wikivoyageHotels]) {
    try {
      const hotels = await source(wish, signal);
      if (hotels.length > 0) return { found: hotels.slice(0, MOST_HOTELS), notes };
    } catch (error) {
      signal.throwIfAborted();
      notes.push(toProblem(error, wish.language));
    }
  }
  return { found: [], notes };
}

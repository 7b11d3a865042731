import { clock } from '../../clock';
import { onClock, type Way } from '../sources/offer';
import { lastDay } from '../stay';
import type { Journey, Journeys, Section, Wish } from '../trip';
import { toNotes } from './notes';

const MOST_EACH_WAY = 8;

interface Search {
  find: (way: Way) => Promise<Journey[]>;
  /** Of journeys that leave at about the same time, the one that costs least is kept. */
  cost: (journey: Journey) => number;
}

export const noJourneys = (): Section<Journeys> => ({ found: { out: [], back: [] }, notes: [] });

const stillToLeave = ({ from }: Journey) =>
  onClock(`${from.date}T${from.time}`, from.timeZone).epochMilliseconds > clock.now().getTime();

/** Cuts the day's departures into equal runs, and keeps the best of each. */
function spread(journeys: Journey[], cost: Search['cost']): Journey[] {
  const byCost = (a: Journey, b: Journey) => cost(a) - cost(b);
  const day = journeys
    .toSorted(byCost)
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index)
    .toSorted((a, b) => a.from.time.localeCompare(b.from.time));
  const edge = (run: number) => Math.ceil((run * day.length) / MOST_EACH_WAY);
  return Array.from({ length: MOST_EACH_WAY }, (_, run) => day.slice(edge(run), edge(run + 1))).flatMap(
    (run) => run.toSorted(byCost)[0] ?? [],
  );
}

/** Out on the first day and back on the last. A direction that fails becomes a note, and the other is kept. */
export async function bothWays(
  wish: Wish,
  signal: AbortSignal,
  { find, cost }: Search,
): Promise<Section<Journeys>> {
  const { origin, destination } = wish;
  if (!origin) return noJourneys();
  const errors: unknown[] = [];
  async function oneWay(way: Way): Promise<Journey[]> {
    try {
      const found = await find(way);
      return spread(
        found.filter((journey) => journey.from.date === way.date && stillToLeave(journey)),
        cost,
      );
    } catch (error) {
      signal.throwIfAborted();
      errors.push(error);
      return [];
    }
  }
  const [out, back] = await Promise.all([
    oneWay({ from: origin, to: destination, date: wish.startDate }),
    oneWay({ from: destination, to: origin, date: lastDay(wish) }),
  ]);
  return { found: { out, back }, notes: toNotes(errors, wish.language) };
}

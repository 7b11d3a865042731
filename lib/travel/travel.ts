import { EventEmitter, on } from 'node:events';
import type { Run } from '../agents/step';
import { AppError, toAppError, toProblem } from '../errors';
import type { Owner } from '../settings/schema';
import { searchLinks } from './links';
import { planTrip } from './plan';
import { toRequest } from './request';
import { reviseTrip } from './revise';
import { latestTrip, saveTrip } from './store';
import type { TravelInput, TravelOutput, Trip } from './trip';

interface Asked {
  owner: Owner;
  input: TravelInput;
  where?: { sessionId: string; turn: string };
}

/** The spots that were not chosen are kept for revisions, and need not travel with every message. */
export const forCard = (trip: Trip): Trip => ({
  ...trip,
  gathered: { ...trip.gathered, spots: { ...trip.gathered.spots, found: [] } },
});

const isRevision = ({ revise, drop }: TravelInput) => Boolean(revise || drop);

async function planOrRevise({ owner, input, where }: Asked, run: Run): Promise<TravelOutput> {
  if (!isRevision(input)) {
    const plan = await planTrip(toRequest(owner, input), run);
    return { status: 'planned', trip: forCard(await saveTrip(owner.id, plan, where)) };
  }
  const trip = where && (await latestTrip(owner.id, where.sessionId));
  if (!trip) throw new AppError('trip_missing');
  const revised = await reviseTrip({ owner: owner.id, id: trip.id, turn: where.turn }, input, run);
  return { status: 'revised', trip: forCard(revised) };
}

/** A failure is a result, worded in the owner's language. Only an aborted signal throws. */
async function travel(asked: Asked, run: Run): Promise<TravelOutput> {
  try {
    return await planOrRevise(asked, run);
  } catch (thrown) {
    run.signal.throwIfAborted();
    const cause = toAppError(thrown);
    const error = toProblem(cause, asked.owner.language);
    if (cause.status < 500) return { status: 'unanswerable', error };
    return {
      status: 'failed',
      error,
      links: isRevision(asked.input) ? [] : searchLinks(toRequest(asked.owner, asked.input)),
    };
  }
}

const SHOWN = new Set(['places', 'weather', 'spots', 'trains', 'flights', 'hotels', 'schedule']);

/** Yields the progress, and last of all the result. */
export async function* travelWithProgress(
  asked: Asked,
  signal = new AbortController().signal,
): AsyncGenerator<TravelOutput> {
  const news = new EventEmitter();
  const outputs = on(news, 'output') as AsyncIterable<[TravelOutput]>;
  let progress = {};
  const report: Run['report'] = ({ name, state }) => {
    if (SHOWN.has(name))
      news.emit('output', { status: 'planning', progress: (progress = { ...progress, [name]: state }) });
  };
  travel(asked, { signal, report }).then(
    (output) => news.emit('output', output),
    (error: unknown) => news.listenerCount('error') > 0 && news.emit('error', error),
  );
  for await (const [output] of outputs) {
    yield output;
    if (output.status !== 'planning') return;
  }
}

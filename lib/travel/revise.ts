import { z } from 'zod';
import type { Run } from '../agents/step';
import { AppError } from '../errors';
import { termsOf } from '../search/terms';
import { saveRevision } from './history';
import { scheduleTrip } from './schedule';
import { spotsOf } from './schedule/legs';
import type { Plan, Revised } from './store';
import type { Spot, Trip, TripDay } from './trip';

export const revisionSchema = z.object({
  /** Counted from 1. Without it, the revision is for every day. */
  day: z.int().optional(),
  pace: z.enum(['slow', 'normal', 'fast']).optional(),
  /** A stop's id, or words from its name. */
  drop: z.string().max(200).optional(),
});

type Revision = z.infer<typeof revisionSchema>;

const FILLER = new Set(['the', 'a', 'an', 'that', 'all', 'visit', 'to', '那个', '所有']);

function spotsMeant(days: TripDay[], words: string): Spot[] {
  const spots = spotsOf(days);
  const exact = spots.filter(({ id, name }) => id === words || name.toLowerCase() === words.toLowerCase());
  if (exact.length > 0) return exact;

  const wanted = termsOf(words.replace(/^(那个|所有的?)/, ''))
    .filter((term) => !FILLER.has(term))
    .map((term) => term.replace(/(?<=\w{3})s$/, ''));
  const fits = (text: string) =>
    wanted.length > 0 && wanted.every((term) => termsOf(text).some((own) => own.startsWith(term)));
  const named = spots.filter(({ name }) => fits(name));
  const found = named.length > 0 ? named : spots.filter(({ description }) => fits(description ?? ''));
  if (found.length === 0) throw new AppError('trip_no_such_stop', { words });
  if (found.length > 1 && !/s$|\ball\b|所有/.test(words))
    throw new AppError('trip_which_stop', { names: found.map(({ name }) => name).join(' / ') });
  return found;
}

/** Schedules again from what was gathered, and asks no source. */
async function revise(trip: Plan, { day, pace, drop }: Revision, run: Run): Promise<Revised> {
  if (!pace && !drop) throw new AppError('trip_cannot_revise');
  if (day !== undefined && !trip.days[day - 1])
    throw new AppError('trip_no_such_day', { days: trip.days.length });
  const meant = trip.days.filter((_, index) => day === undefined || index === day - 1);
  const paced = pace ? meant.filter((each) => each.pace !== pace) : [];
  const dropped = drop ? spotsMeant(meant, drop).map(({ id }) => id) : [];
  if (paced.length + dropped.length === 0) throw new AppError('trip_same');

  const revisions = {
    paces: {
      ...trip.revisions.paces,
      ...Object.fromEntries(paced.map((each) => [trip.days.indexOf(each) + 1, pace ?? each.pace])),
    },
    dropped: [...trip.revisions.dropped, ...dropped],
  };
  const schedule = await scheduleTrip(
    { wish: trip.wish, gathered: trip.gathered, revisions, previous: trip },
    run,
  );
  return { ...schedule, revisions };
}

export const reviseTrip = (
  target: Parameters<typeof saveRevision>[0],
  revision: Revision,
  run: Run,
): Promise<Trip> => saveRevision(target, (plan) => revise(plan, revision, run));

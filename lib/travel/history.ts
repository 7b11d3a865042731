/** Saves a trip's revisions so that a turn which is run again can take its own back. */
import { and, eq } from 'drizzle-orm';
import { db, transaction } from '@/db/client';
import { trips } from '@/db/schema/trips';
import { AppError } from '../errors';
import { isOwnTrip, type Plan, type Revised, type StoredPlan, updateTrip } from './store';
import type { Trip } from './trip';

const revisable = ({ days, costs, checks, revisions }: Revised): Revised => ({
  days,
  costs,
  checks,
  revisions,
});

function noteRevision(plan: StoredPlan, turn: string | undefined): StoredPlan['revisedBy'] {
  if (!turn) return plan.revisedBy && { ...plan.revisedBy, before: null };
  return plan.revisedBy?.turn === turn ? plan.revisedBy : { turn, before: revisable(plan) };
}

/** One at a time, because a model may ask for several at once, and each must build on the last. */
export function saveRevision(
  { owner, id, turn }: { owner: string; id: string; turn?: string },
  revise: (plan: Plan) => Promise<Revised>,
): Promise<Trip> {
  return transaction(async () => {
    const [row] = await db.select().from(trips).where(isOwnTrip(owner, id)).for('update');
    if (!row) throw new AppError('not_found');
    const plan = row.plan as StoredPlan;
    const revised = revisable(await revise(plan));
    return updateTrip(owner, id, { ...plan, ...revised, revisedBy: noteRevision(plan, turn) });
  });
}

/** Takes back a turn's revisions. A trip that it planned is kept, but leaves the chat until it is planned again. */
export async function undoTurnTrips(owner: string, sessionId: string, turn: string): Promise<void> {
  const inChat = and(eq(trips.owner, owner), eq(trips.sessionId, sessionId));
  for (const { id, plan: stored, plannedBy } of await db.select().from(trips).where(inChat).for('update')) {
    const { revisedBy, ...plan } = stored as StoredPlan;
    if (plannedBy?.startsWith(`${turn} `)) {
      await db.update(trips).set({ sessionId: null }).where(isOwnTrip(owner, id));
    } else if (revisedBy?.turn === turn) {
      if (!revisedBy.before) throw new AppError('turn_not_undone');
      await updateTrip(owner, id, { ...plan, ...revisedBy.before });
    }
  }
}

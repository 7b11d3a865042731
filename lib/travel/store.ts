import { and, desc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { db } from '@/db/client';
import { trips } from '@/db/schema/trips';
import { AppError } from '../errors';
import { CURSOR_NOW, type Page, pageQuery, toPage } from '../http/page';
import type { Trip } from './trip';

export type Plan = Omit<Trip, 'id' | 'updatedAt'>;

/** All that a revision can change. */
export type Revised = Pick<Trip, 'days' | 'costs' | 'checks' | 'revisions'>;

export interface StoredPlan extends Plan {
  /** The last turn to revise it, and how it was until then: null once it has been revised outside that turn too. */
  revisedBy?: { turn: string; before: Revised | null };
}

export const isOwnTrip = (owner: string, id: string) => and(eq(trips.owner, owner), eq(trips.id, id));

export function toTrip(row: typeof trips.$inferSelect | undefined): Trip {
  if (!row) throw new AppError('not_found');
  const { revisedBy: _revisedBy, ...plan } = row.plan as StoredPlan;
  return { ...plan, id: row.id, updatedAt: row.updatedAt.toISOString() };
}

export async function saveTrip(
  owner: string,
  plan: Plan,
  where?: { sessionId: string; turn: string },
): Promise<Trip> {
  const { title } = plan;
  const plannedBy = where && `${where.turn} ${plan.wish.startDate} ${title}`;
  const set = { sessionId: where?.sessionId, plan, updatedAt: CURSOR_NOW };
  const [row] = await db
    .insert(trips)
    .values({ owner, plannedBy, title, ...set })
    .onConflictDoUpdate({ target: [trips.owner, trips.plannedBy], set })
    .returning();
  return toTrip(row);
}

export async function updateTrip(owner: string, id: string, plan: StoredPlan): Promise<Trip> {
  return toTrip(
    (await db.update(trips).set({ plan, updatedAt: CURSOR_NOW }).where(isOwnTrip(owner, id)).returning())[0],
  );
}

export const getTrip = async (owner: string, id: string) =>
  toTrip((await db.select().from(trips).where(isOwnTrip(owner, id)))[0]);

export const everyTrip = async (owner: string) =>
  (await db.select().from(trips).where(eq(trips.owner, owner))).map(toTrip);

export const deleteTrip = async (owner: string, id: string) =>
  toTrip((await db.delete(trips).where(isOwnTrip(owner, id)).returning())[0]);

/** The trip that "it" means in a session. */
export async function latestTrip(owner: string, sessionId: string): Promise<Trip | undefined> {
  const [row] = await db
    .select()
    .from(trips)
    .where(and(eq(trips.owner, owner), eq(trips.sessionId, sessionId)))
    .orderBy(desc(trips.updatedAt))
    .limit(1);
  return row && toTrip(row);
}

export interface TripEntry {
  id: string;
  title: string;
  startDate: string;
  days: number;
  updatedAt: string;
}

export const tripsQuerySchema = pageQuery(z.tuple([z.iso.datetime(), z.guid()]), 50);

export async function listTrips(
  owner: string,
  { cursor, limit }: z.infer<typeof tripsQuerySchema>,
): Promise<Page<TripEntry>> {
  const { id, title, updatedAt, plan } = trips;
  const found = await db
    .select({
      id,
      title,
      updatedAt,
      startDate: sql<string>`${plan} #>> '{wish,startDate}'`,
      days: sql<number>`${plan} #> '{wish,days}'`,
    })
    .from(trips)
    .where(
      and(
        eq(trips.owner, owner),
        cursor && sql`(${updatedAt}, ${id}) < (${cursor[0]}::timestamptz, ${cursor[1]}::uuid)`,
      ),
    )
    .orderBy(desc(updatedAt), desc(id))
    .limit(limit + 1);
  const items = found.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
  return toPage(items, limit, (last) => [last.updatedAt, last.id]);
}

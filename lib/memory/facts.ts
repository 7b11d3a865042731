import { and, desc, eq, inArray, lt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { asOwner, db, readAsOwner } from '@/db/client';
import { facts } from '@/db/schema/memory';
import type { Change } from '../changes/change';
import { recordChange } from '../changes/record';
import { AppError } from '../errors';
import { type Page, toPage } from '../http/page';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import type { Fact } from './fact';

export const factSchema = z.object({ text: z.string().trim().min(1).max(LIMITS.factCharacters) });

async function select(owner: Owner, where: SQL | undefined, limit: number): Promise<Fact[]> {
  const found = await asOwner(owner, () =>
    db
      .select({ id: facts.id, text: facts.text, createdAt: facts.createdAt })
      .from(facts)
      .where(and(eq(facts.owner, owner.id), where))
      .orderBy(desc(facts.id))
      .limit(limit),
  );
  return found.map((fact) => ({ ...fact, createdAt: fact.createdAt.toISOString() }));
}

/** Newest first. */
export async function listFacts(
  owner: Owner,
  { cursor, limit }: { cursor?: number; limit: number } = { limit: LIMITS.pageSize },
): Promise<Page<Fact>> {
  const found = await select(owner, cursor === undefined ? undefined : lt(facts.id, cursor), limit + 1);
  return toPage(found, limit, ({ id }) => id);
}

/** What every prompt may draw on, newest first. */
export const factsForPrompt = (owner: string) =>
  readAsOwner<Pick<Fact, 'text'>>(
    owner,
    `SELECT text FROM errand.facts WHERE owner = current_setting('errand.owner') ORDER BY id DESC LIMIT ${LIMITS.pageSize}`,
  );

/** In the order of `ids`. */
export async function getFacts(owner: Owner, ids: number[]): Promise<Fact[]> {
  const found = await select(owner, inArray(facts.id, ids), ids.length);
  return ids.flatMap((wanted) => found.filter(({ id }) => id === wanted));
}

/** `ids` finds the fact when `write` left it as it was. */
async function writeFact(
  owner: Owner,
  ids: number[],
  write: () => Promise<unknown>,
): Promise<{ fact: Fact; change: Change<Fact> | null }> {
  const change = await recordChange<Fact>(owner, 'facts', write);
  const fact = change?.rows[0]?.after ?? change?.rows[0]?.before ?? (await getFacts(owner, ids))[0];
  if (!fact) throw new AppError('not_found');
  return { fact, change };
}

const isFact = (owner: Owner, id: number) => and(eq(facts.owner, owner.id), eq(facts.id, id));

export const addFact = (owner: Owner, text: string) =>
  writeFact(owner, [], () => db.insert(facts).values({ text }));

export const updateFact = (owner: Owner, id: number, text: string) =>
  writeFact(owner, [id], () => db.update(facts).set({ text }).where(isFact(owner, id)));

export const deleteFact = (owner: Owner, id: number) =>
  writeFact(owner, [id], () => db.delete(facts).where(isFact(owner, id)));

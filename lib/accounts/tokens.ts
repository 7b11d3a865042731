import { and, desc, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { apiTokens } from '@/db/schema/accounts';
import { AppError } from '../errors';
import { publish } from '../events';
import { LIMITS } from '../limits';
import { digest, randomSecret } from '../secrets';

const shown = {
  id: apiTokens.id,
  name: apiTokens.name,
  createdAt: apiTokens.createdAt,
  lastUsedAt: apiTokens.lastUsedAt,
};

export const listTokens = (owner: string) =>
  db.select(shown).from(apiTokens).where(eq(apiTokens.owner, owner)).orderBy(desc(apiTokens.createdAt));

export async function createToken(owner: string, name: string) {
  if ((await listTokens(owner)).length >= LIMITS.apiTokens)
    throw new AppError('too_many_tokens', { limit: LIMITS.apiTokens });
  const token = `errand_${randomSecret()}`;
  const [row] = await db
    .insert(apiTokens)
    .values({ owner, name, hash: digest(token) })
    .returning(shown);
  return { ...row, token };
}

export async function revokeToken(owner: string, id: string): Promise<void> {
  const [revoked] = await db
    .delete(apiTokens)
    .where(and(eq(apiTokens.owner, owner), eq(apiTokens.id, id)))
    .returning();
  if (!revoked) throw new AppError('not_found');
  await publish(owner, 'account');
}

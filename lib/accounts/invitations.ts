import { and, desc, eq, gt, lte, sql } from 'drizzle-orm';
import { db, transaction } from '@/db/client';
import { invitations } from '@/db/schema/accounts';
import { AppError } from '../errors';
import { LIMITS } from '../limits';
import { digest, randomSecret } from '../secrets';
import { auth } from './auth';
import { createAccount } from './create';
import type { Newcomer } from './schema';

const shown = { id: invitations.id, createdAt: invitations.createdAt, expiresAt: invitations.expiresAt };
const open = gt(invitations.expiresAt, sql`now()`);

export const listInvitations = () =>
  db.select(shown).from(invitations).where(open).orderBy(desc(invitations.createdAt));

export async function invite(owner: string) {
  await db.delete(invitations).where(lte(invitations.expiresAt, sql`now()`));
  if ((await listInvitations()).length >= LIMITS.invitations)
    throw new AppError('too_many_invitations', { limit: LIMITS.invitations });
  const invitation = randomSecret();
  const expiresAt = sql`now() + make_interval(days => ${LIMITS.invitationDays})`;
  const [row] = await db
    .insert(invitations)
    .values({ owner, hash: digest(invitation), expiresAt })
    .returning(shown);
  return { ...row, invitation };
}

export async function revokeInvitation(id: string): Promise<void> {
  const [revoked] = await db.delete(invitations).where(eq(invitations.id, id)).returning();
  if (!revoked) throw new AppError('not_found');
}

export async function join(invitation: string, newcomer: Newcomer): Promise<void> {
  // It may store its secret, which a rollback must not take away.
  await auth();
  await transaction(async () => {
    const [spent] = await db
      .delete(invitations)
      .where(and(eq(invitations.hash, digest(invitation)), open))
      .returning();
    if (!spent) throw new AppError('invitation_invalid');
    await createAccount(newcomer);
  });
}

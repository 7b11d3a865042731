import { and, eq, isNotNull, like, ne, or } from 'drizzle-orm';
import { db, transaction } from '@/db/client';
import { accounts, invitations } from '@/db/schema/accounts';
import { messages } from '@/db/schema/sessions';
import { rateLimits, users } from '@/db/schema/users';
import { AppError } from '../errors';
import { publish } from '../events';
import { LOCAL_OWNER } from '../settings/store';
import { revokeFeed } from '../transfer/export/feed';
import type { Account } from './account';
import { guessesKey } from './attempts';
import { printSetupCode } from './setup';

async function checkNobodyStranded({ id, admin }: Account): Promise<void> {
  if (!admin) return;
  const others = await db.select({ admin: accounts.admin }).from(accounts).where(ne(accounts.id, id));
  if (others.length > 0 && !others.some((other) => other.admin)) throw new AppError('last_admin');
}

/** Removes an account and, by the foreign keys, all that it owns. Its running replies are given to `stop` first. */
export async function deleteAccount(
  account: Account,
  stop: (owner: string, sessionId: string) => Promise<unknown>,
): Promise<void> {
  const { id, email } = account;
  await checkNobodyStranded(account);
  const running = await db
    .select({ sessionId: messages.sessionId })
    .from(messages)
    .where(and(eq(messages.owner, id), isNotNull(messages.leasedUntil)));
  await Promise.all(running.map(({ sessionId }) => stop(id, sessionId)));

  await transaction(
    async () => {
      // This waits for anyone who is joining just now, so that the second check sees them.
      await db.delete(invitations).where(eq(invitations.owner, id));
      await checkNobodyStranded(account);
      await revokeFeed(id);
      await db.delete(users).where(eq(users.id, id));
      await db
        .delete(rateLimits)
        .where(or(like(rateLimits.key, `%:${id}`), eq(rateLimits.key, guessesKey(email))));
      // The last account to go leaves a database like a new one.
      if (id === LOCAL_OWNER) await db.insert(users).values({ id });
      await publish(id, 'account');
    },
    { 'errand.owner': id, 'errand.change': 'replay' },
  );
  await printSetupCode();
}

import { randomUUID } from 'node:crypto';
import { db } from '@/db/client';
import { accounts, credentials } from '@/db/schema/accounts';
import { users } from '@/db/schema/users';
import { AppError } from '../errors';
import { authContext } from './auth';
import type { Newcomer } from './schema';

/** Call it in the transaction that spends the code or invitation, so that a failure here gives that back. */
export async function createAccount(
  { name, email, password }: Newcomer,
  { id = randomUUID(), admin = false }: { id?: string; admin?: boolean } = {},
): Promise<void> {
  await db.insert(users).values({ id }).onConflictDoNothing();
  const [created] = await db
    .insert(accounts)
    .values({ id, name, email, admin })
    .onConflictDoNothing()
    .returning();
  if (!created) throw new AppError('email_taken');
  const hash = await (await authContext()).password.hash(password);
  await db
    .insert(credentials)
    .values({ id, userId: id, accountId: id, providerId: 'credential', password: hash });
}

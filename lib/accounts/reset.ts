import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { accounts } from '@/db/schema/accounts';
import { AppError } from '../errors';
import { readableCode } from '../secrets';
import { setPassword } from './password';

/** For the operator: gives an account a new random password, and signs it out everywhere. */
export async function resetPassword(email: string): Promise<string> {
  const [account] = await db.select().from(accounts).where(eq(accounts.email, email.trim().toLowerCase()));
  if (!account) throw new AppError('no_such_account', { email });
  const password = readableCode().toLowerCase();
  await setPassword(account.id, password);
  return password;
}

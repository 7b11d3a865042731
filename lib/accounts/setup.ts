import { eq } from 'drizzle-orm';
import { db, transaction } from '@/db/client';
import { instanceSettings } from '@/db/schema/users';
import { AppError } from '../errors';
import { agreedValue, readableCode, sameSecret } from '../secrets';
import { LOCAL_OWNER } from '../settings/store';
import { auth } from './auth';
import { identify } from './caller';
import { createAccount } from './create';
import type { Newcomer } from './schema';

const ROW = 'setup_code';

/** Whoever can read the server's output may make the first account. Every instance prints the same code. */
export async function printSetupCode(): Promise<void> {
  const { needsSetup } = await identify(new Headers());
  if (needsSetup) console.log(`\nSet-up code: ${await agreedValue(ROW, readableCode)}`);
}

const bare = (code: string) => code.toUpperCase().replace(/[\s-]/g, '');

async function checkNeeded(): Promise<void> {
  const { accounts, needsSetup } = await identify(new Headers());
  if (!needsSetup) throw new AppError(accounts ? 'already_set_up' : 'accounts_off');
}

/** The first account takes the local owner's id, and with it everything that was made before. */
export async function setUp(code: string, newcomer: Newcomer): Promise<void> {
  // It may store its secret, which a rollback must not take away.
  await auth();
  await transaction(async () => {
    // Of two at once, the second waits here for the first, and then finds its account.
    const [stored] = await db.delete(instanceSettings).where(eq(instanceSettings.key, ROW)).returning();
    await checkNeeded();
    if (!stored || !sameSecret(bare(code), bare(stored.value as string)))
      throw new AppError('wrong_setup_code');
    await createAccount(newcomer, { id: LOCAL_OWNER, admin: true });
  });
}

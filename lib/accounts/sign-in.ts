import { and, eq, ne } from 'drizzle-orm';
import { db, transaction } from '@/db/client';
import { accounts, signIns } from '@/db/schema/accounts';
import { pushSubscriptions } from '@/db/schema/reminders';
import { AppError } from '../errors';
import { publish } from '../events';
import { auth, authContext } from './auth';

const isRefusal = (error: unknown) =>
  (error as { body?: { code?: string } }).body?.code === 'INVALID_EMAIL_OR_PASSWORD';

/** Answers with the account, and the cookie that signs it in. */
export async function signIn({ email, password }: { email: string; password: string }): Promise<Response> {
  const { api } = await auth();
  const { headers } = await api
    .signInEmail({ body: { email, password }, returnHeaders: true })
    .catch((error: unknown) => {
      throw isRefusal(error) ? new AppError('sign_in_failed') : error;
    });
  const { id, name, admin } = accounts;
  const [account] = await db.select({ id, name, admin }).from(accounts).where(eq(accounts.email, email));
  headers.set('cache-control', 'no-store');
  return Response.json({ ...account, email }, { headers });
}

/** The answer that makes a browser drop its cookie. */
export async function signedOut(): Promise<Response> {
  const { name, attributes } = (await authContext()).authCookies.sessionToken;
  const cookie = `${name}=; Max-Age=0; Path=/; HttpOnly; SameSite=Lax${attributes.secure ? '; Secure' : ''}`;
  return Response.json({}, { headers: { 'set-cookie': cookie } });
}

export async function signOut(owner: string, token: string): Promise<void> {
  await db.delete(signIns).where(eq(signIns.token, token));
  await publish(owner, 'account');
}

/** A push needs no sign-in to arrive, so the subscriptions go too. */
export function signOutEverywhere(owner: string, exceptToken = ''): Promise<void> {
  return transaction(async () => {
    await db.delete(signIns).where(and(eq(signIns.userId, owner), ne(signIns.token, exceptToken)));
    await db.delete(pushSubscriptions).where(eq(pushSubscriptions.owner, owner));
    await publish(owner, 'account');
  });
}

import { sql } from 'drizzle-orm';
import { execute } from '@/db/client';
import { config } from '../config';
import { digest, sameSecret } from '../secrets';
import type { Owner, Settings } from '../settings/schema';
import { LOCAL_OWNER, toOwner } from '../settings/store';
import type { Account } from './account';
import { authContext, COOKIE_PREFIX } from './auth';

const IN_FORCE = sql`expires_at > now() AND updated_at > now() - interval '30 days'`;

export const pruneSignIns = () => execute(sql`DELETE FROM errand.sign_ins WHERE NOT (${IN_FORCE})`);

export interface Caller {
  owner: Owner;
  account: Account;
  /** `local`: accounts are off, and nobody had to sign in. */
  by: 'cookie' | 'token' | 'local';
}

interface Identity {
  accounts: boolean;
  needsSetup: boolean;
  caller: Caller | null;
}

/** The sign-in that the request's cookie names, if its signature is ours. Otherwise empty. */
export async function signInToken(headers: Headers): Promise<string> {
  if (!headers.get('cookie')?.includes(`${COOKIE_PREFIX}.`)) return '';
  const [{ secret, authCookies }, { parseCookies }, { makeSignature }] = await Promise.all([
    authContext(),
    import('better-auth/cookies'),
    import('better-auth/crypto'),
  ]);
  const cookie = parseCookies(headers.get('cookie') ?? '').get(authCookies.sessionToken.name) ?? '';
  const [token = '', signature = ''] = cookie.split('.');
  return sameSecret(signature, await makeSignature(token, secret)) ? token : '';
}

interface Found {
  hasAccounts: boolean;
  account: Account | null;
  settings: Partial<Settings> | null;
}

/** Every request pays for this, so it is one statement, which notes the use at most once a minute. */
const find = (tokenHash: string, signIn: string) =>
  execute<Found>(sql`
    WITH token AS (SELECT id, owner FROM errand.api_tokens WHERE hash = ${tokenHash}),
    sign_in AS (SELECT id, user_id FROM errand.sign_ins WHERE token = ${signIn} AND ${IN_FORCE}),
    token_used AS (
      UPDATE errand.api_tokens SET last_used_at = now()
      WHERE id = (SELECT id FROM token) AND (last_used_at IS NULL OR last_used_at < now() - interval '1 minute')),
    sign_in_used AS (
      UPDATE errand.sign_ins SET updated_at = now()
      WHERE id = (SELECT id FROM sign_in) AND updated_at < now() - interval '1 minute'),
    account AS (
      SELECT id, name, email, admin FROM errand.accounts
      WHERE id = coalesce((SELECT owner FROM token), (SELECT user_id FROM sign_in)))
    SELECT EXISTS (SELECT FROM errand.accounts) AS "hasAccounts",
      (SELECT to_jsonb(account) FROM account) AS account,
      (SELECT settings FROM errand.users WHERE id = coalesce((SELECT id FROM account), ${LOCAL_OWNER})) AS settings`);

/** The same answer for a request that offers no proof, and much less for the database to plan. */
const findNobody = () =>
  execute<Found>(sql`
    SELECT EXISTS (SELECT FROM errand.accounts) AS "hasAccounts", NULL AS account,
      (SELECT settings FROM errand.users WHERE id = ${LOCAL_OWNER}) AS settings`);

/** Who sent a request. Once a database has an account it needs sign-in, whatever the settings say. */
export async function identify(headers: Headers): Promise<Identity> {
  const token = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  const signIn = token ? '' : await signInToken(headers);
  const [found] = await (token || signIn ? find(token ? digest(token) : '', signIn) : findNobody());
  const { hasAccounts, account, settings } = found as Found;
  const as = (who: Account, by: Caller['by']) => ({
    owner: toOwner(who.id, settings ?? {}),
    account: who,
    by,
  });

  if (!hasAccounts && !config().accounts) {
    const caller = as({ id: LOCAL_OWNER, name: '', email: '', admin: true }, 'local');
    return { accounts: false, needsSetup: false, caller };
  }
  return {
    accounts: true,
    needsSetup: !hasAccounts,
    caller: account && as(account, token ? 'token' : 'cookie'),
  };
}

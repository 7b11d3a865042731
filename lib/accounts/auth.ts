import { db } from '@/db/client';
import { accounts, credentials, signIns, verifications } from '@/db/schema/accounts';
import { config } from '../config';
import { agreedValue, digest, randomSecret } from '../secrets';
import { singleton } from '../singleton';
import { PASSWORD_LENGTH } from './account';

const SIGN_IN_SECONDS = 365 * 86_400;

export const COOKIE_PREFIX = 'errand';

async function create() {
  // Loaded here, so that an Errand without accounts never loads it.
  const [{ betterAuth }, { drizzleAdapter }] = await Promise.all([
    import('better-auth/minimal'),
    import('better-auth/adapters/drizzle'),
  ]);
  const { publicUrl, port, secret } = config();
  return betterAuth({
    baseURL: publicUrl ?? `http://localhost:${port}`,
    secret: secret ? digest(`cookies:${secret}`) : await agreedValue('cookie_secret', randomSecret),
    database: drizzleAdapter(db, {
      provider: 'pg',
      schema: { user: accounts, account: credentials, session: signIns, verification: verifications },
    }),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.max },
    session: { expiresIn: SIGN_IN_SECONDS },
    advanced: { cookiePrefix: COOKIE_PREFIX, useSecureCookies: publicUrl?.startsWith('https:') ?? false },
    // Its messages can quote a failed query's values. What it throws is logged as any other fault is.
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

const loaded = singleton<{ auth?: Awaited<ReturnType<typeof create>> }>('auth', () => ({}));

/** better-auth, as a library: none of its own endpoints is served. */
export const auth = async () => (loaded.auth ??= await create());

export const authContext = async () => (await auth()).$context;

import { existsSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { config } from '@/lib/config';
import { seal, unseal } from '@/lib/secrets';
import { newcomer, setUpAdmin, useAccounts } from '../support/accounts';
import { api, request } from '../support/api';
import { useDatabase } from '../support/database';
import { everyRow } from './belongings';

useDatabase();
useAccounts();
beforeEach(
  () => void Object.assign(config(), { publicUrl: 'https://errand.example', secret: 'x'.repeat(32) }),
);

test('behind HTTPS the cookie is secure, and signing out clears the same one', async () => {
  const ada = await setUpAdmin();
  const cookieFrom = async (reply) => (await reply).headers.get('set-cookie');
  expect(await cookieFrom(request('POST', '/api/auth/sign-in', newcomer('ada')))).toMatch(
    /^__Secure-errand\.session_token=\w.*; Secure/,
  );
  expect(await cookieFrom(ada.request('POST', '/api/auth/sign-out', {}))).toMatch(
    /^__Secure-errand\.session_token=; Max-Age=0.*; Secure/,
  );
});

test('any Host is answered, and a write must come from it or from the public URL', async () => {
  const { headers } = await setUpAdmin();
  const from = async (origin) =>
    (await api('PATCH', '/api/settings', {}, { ...headers, host: 'app:3000', origin })).status;
  for (const origin of ['http://app:3000', 'https://errand.example']) expect(await from(origin)).toBe(200);
  for (const origin of ['https://other.example', 'http://errand.example', 'http://app:3001', 'null'])
    expect(await from(origin)).toBe(403);
});

test('ERRAND_SECRET leaves no key in the data folder or the database', async () => {
  const ada = await setUpAdmin();
  const sealed = seal('sk-key', 'model');
  expect(unseal(sealed, 'model')).toBe('sk-key');
  expect(existsSync(path.join(config().dataDir, 'secret.key'))).toBe(false);
  expect((await everyRow(ada.id)).join()).not.toContain('cookie_secret');
  config().secret = 'y'.repeat(32);
  expect(unseal(sealed, 'model')).toBeUndefined();
});

import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { db, engine } from '@/db/client';
import { signIns } from '@/db/schema/accounts';
import { pushSubscriptions } from '@/db/schema/reminders';
import { pruneSignIns } from '@/lib/accounts/caller';
import { resetPassword } from '@/lib/accounts/reset';
import { config } from '@/lib/config';
import { LIMITS } from '@/lib/limits';
import {
  addMember,
  callerWith,
  newcomer,
  PASSWORD,
  setUpAdmin,
  signInAs,
  tokenOf,
  useAccounts,
} from '../support/accounts';
import { api, request } from '../support/api';
import { useDatabase } from '../support/database';
import { everyRow } from './belongings';

useDatabase();
useAccounts();

const signedIn = (...callers) =>
  Promise.all(callers.map(async (caller) => (await caller.api('GET', '/api/account')).status === 200));
const signIn = (body, headers?) => api('POST', '/api/auth/sign-in', { ...newcomer('ada'), ...body }, headers);

test('an email has no case, and a wrong password looks just like an unknown email', async () => {
  await setUpAdmin();
  expect((await signIn({ email: ' Ada@Example.com ' })).body).toMatchObject({ name: 'ada', admin: true });
  const wrong = await signIn({ password: 'not her password' });
  expect([wrong.status, wrong.body.error.code]).toEqual([401, 'sign_in_failed']);
  expect(await signIn({ email: 'nobody@example.com' })).toEqual(wrong);
  expect((await signIn({ password: '' }, { 'accept-language': 'zh-CN' })).body.error.message).toContain(
    '密码',
  );
});

test('the cookie is hidden from scripts, works over plain HTTP, and needs its signature', async () => {
  await setUpAdmin();
  const [cookie] = (await request('POST', '/api/auth/sign-in', newcomer('ada'))).headers.getSetCookie();
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  expect(cookie).not.toContain('Secure');
  const [{ token }] = await db.select().from(signIns);
  const forged = [token, `${token}.`, `${token}.${'A'.repeat(43)}%3D`, '', '.', '%'];
  const callers = forged.map((value) => callerWith({ cookie: `errand.session_token=${value}` }));
  expect(await signedIn(...callers)).not.toContain(true);
});

test('knowing who is calling takes one query', async () => {
  const ada = await setUpAdmin();
  const callers = [ada, await tokenOf(ada), callerWith({})];
  const queries = vi.spyOn(engine(), 'withConnection');
  onTestFinished(() => queries.mockRestore());
  for (const caller of callers) await caller.api('GET', '/api/health');
  expect(queries).toHaveBeenCalledTimes(callers.length);
});

test('a sign-in lasts while it is used, and ends after 30 idle days', async () => {
  const ada = await setUpAdmin();
  const idle = (days) =>
    db.update(signIns).set({ updatedAt: sql`updated_at - make_interval(days => ${days})` });
  for (const [days, stays] of [
    [29, true],
    [29, true],
    [31, false],
  ]) {
    await idle(days);
    expect(await signedIn(ada)).toEqual([stays]);
    await pruneSignIns();
  }
  expect(await db.select().from(signIns)).toEqual([]);
});

test('guesses at one account are limited, from however many addresses', async () => {
  await addMember(await setUpAdmin());
  for (let n = 0; n < LIMITS.guessesPerMinute; n++)
    expect((await signIn({ password: `guess ${n}` }, { 'x-forwarded-for': `192.0.2.${n}` })).status).toBe(
      401,
    );
  expect((await signIn({})).body.error.code).toBe('rate_limited');
  expect((await signIn(newcomer('bo'))).status).toBe(200);
});

test.each([
  ['setup', LIMITS.guessesPerMinute, (n) => `192.0.2.${n}`],
  ['join', LIMITS.attemptsPerMinute, (n) => `192.0.2.${n}, 198.51.100.1`],
])('tries at %s are limited to %i a minute', async (door, limit, address) => {
  const statuses: number[] = [];
  for (let n = 0; n <= limit; n++) {
    const body = { ...newcomer(`guest${n}`), code: 'wrong', invitation: 'wrong' };
    statuses.push((await api('POST', `/api/auth/${door}`, body, { 'x-forwarded-for': address(n) })).status);
  }
  expect(statuses).toEqual([...Array(limit).fill(403), 429]);
});

test('signing out ends one browser; everywhere ends the rest, with their streams and pushes', async () => {
  const laptop = await setUpAdmin();
  const [phone, tablet, bo] = [await signInAs('ada'), await signInAs('ada'), await addMember(laptop)];
  const keys = { p256dh: '', auth: '' };
  await db
    .insert(pushSubscriptions)
    .values([laptop, bo].map(({ id }) => ({ owner: id, endpoint: id, keys })));
  const stream = (await phone.request('GET', '/api/events')).body.values();
  await stream.next();

  await tablet.api('POST', '/api/auth/sign-out', {});
  expect(await signedIn(laptop, phone, tablet)).toEqual([true, true, false]);
  await laptop.api('POST', '/api/auth/sign-out', { everywhere: true });
  expect(await signedIn(laptop, phone, bo)).toEqual([false, false, true]);
  expect(await db.select().from(pushSubscriptions)).toMatchObject([{ owner: bo.id }]);
  for await (const news of stream) expect(Buffer.from(news).toString()).toContain('account');
});

test('changing the password takes the old one, and signs the other browsers out', async () => {
  const laptop = await setUpAdmin();
  const phone = await signInAs('ada');
  const change = (current) =>
    laptop.api('POST', '/api/account/password', { current, next: '新的密码，只有我知道' });
  expect((await change('not her password')).body.error.code).toBe('wrong_password');
  expect((await change(PASSWORD)).status).toBe(200);
  expect(await signedIn(laptop, phone, await signInAs('ada', '新的密码，只有我知道'))).toEqual([
    true,
    false,
    true,
  ]);
  expect((await signIn({})).status).toBe(401);
});

test('an operator resets a password', async () => {
  const ada = await setUpAdmin();
  const password = await resetPassword('Ada@example.com');
  expect(await signedIn(ada, await signInAs('ada', password))).toEqual([false, true]);
  expect((await signIn({})).status).toBe(401);
  await expect(resetPassword('nobody@example.com')).rejects.toMatchObject({ code: 'no_such_account' });
});

test('a token is stored as a hash, shows its last use, and ends with its streams when revoked', async () => {
  const ada = await setUpAdmin();
  const script = await tokenOf(ada);
  const listed = async () => (await ada.api('GET', '/api/tokens')).body.items;
  expect(await listed()).toEqual([
    { id: script.id, name: 'Script', createdAt: expect.any(String), lastUsedAt: null },
  ]);
  const stream = (await script.request('GET', '/api/events')).body.values();
  await stream.next();
  expect(await listed()).toMatchObject([{ lastUsedAt: expect.any(String) }]);
  expect((await everyRow(ada.id)).join()).not.toMatch(new RegExp(`${script.token}|${PASSWORD}`));

  await ada.api('DELETE', `/api/tokens/${script.id}`);
  expect(await signedIn(script, ada)).toEqual([false, true]);
  for await (const news of stream) expect(Buffer.from(news).toString()).toContain('account');
});

test('anyone but the admin learns only whether a model is connected', async () => {
  const ada = await setUpAdmin();
  const bo = await addMember(ada);
  Object.assign(config(), { baseUrl: undefined, apiKey: undefined });
  expect((await bo.api('GET', '/api/model')).body).toEqual({ connected: false });
  await ada.api('PUT', '/api/model', { baseUrl: 'http://127.0.0.1/v1', model: 'small' });
  expect((await bo.api('GET', '/api/model')).body).toEqual({ connected: true });
});

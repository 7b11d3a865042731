import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { db } from '@/db/client';
import { invitations } from '@/db/schema/accounts';
import { viewerOf } from '@/lib/accounts/viewer';
import { config } from '@/lib/config';
import { addMember, newcomer, setUpAdmin, setupCode, useAccounts } from '../support/accounts';
import { api } from '../support/api';
import { useDatabase } from '../support/database';

useDatabase();
useAccounts();

const setUp = (name, code) => api('POST', '/api/auth/setup', { ...newcomer(name), code });
const join = (name, invitation) => api('POST', '/api/auth/join', { ...newcomer(name), invitation });
const outcome = ({ body }) => body.error?.code ?? 'ok';
const titles = async (user) => (await user.api('GET', '/api/todos')).body.items.map(({ title }) => title);

describe('the first account', () => {
  test('is the admin, and takes over what the local owner had', async () => {
    config().accounts = false;
    await api('POST', '/api/todos', { title: 'From before' });
    config().accounts = true;
    expect(await viewerOf(new Headers())).toEqual({ accounts: true, needsSetup: true, user: null });
    expect(outcome(await api('GET', '/api/todos'))).toBe('unauthenticated');

    const ada = await setUpAdmin();
    expect(await viewerOf(new Headers(ada.headers))).toEqual({
      accounts: true,
      needsSetup: false,
      user: { id: 'local', name: 'ada', email: 'ada@example.com', admin: true },
    });
    expect(await titles(ada)).toEqual(['From before']);
    expect(await titles(await addMember(ada))).toEqual([]);
  });

  test('needs the code, which is the same at every start and works once', async () => {
    expect(outcome(await setUp('ada', ''))).toBe('wrong_setup_code');
    const code = (await setupCode()) ?? '';
    expect(outcome(await setUp('ada', 'AAAA-AAAA-AAAA-AAAA'))).toBe('wrong_setup_code');
    expect(await setupCode()).toBe(code);
    expect(outcome(await setUp('ada', ` ${code.toLowerCase().replaceAll('-', ' ')}`))).toBe('ok');
    expect(outcome(await setUp('bo', code))).toBe('already_set_up');
    expect(await setupCode()).toBeUndefined();
  });

  test('goes to only one of two who race for it', async () => {
    const code = await setupCode();
    const replies = await Promise.all([setUp('ada', code), setUp('bo', code)]);
    expect(new Set(replies.map(outcome))).toEqual(new Set(['ok', 'already_set_up']));
  });

  test('cannot be made with accounts off, even with a code from before', async () => {
    const code = await setupCode();
    config().accounts = false;
    expect(outcome(await setUp('ada', code))).toBe('accounts_off');
    expect(outcome(await api('POST', '/api/invitations'))).toBe('accounts_off');
    expect(outcome(await api('POST', '/api/tokens', { name: 'Script' }))).toBe('accounts_off');
    expect(await viewerOf(new Headers())).toMatchObject({
      accounts: false,
      user: { id: 'local', admin: true },
    });
  });

  test('keeps the database behind sign-in when accounts are turned off again', async () => {
    const ada = await setUpAdmin();
    config().accounts = false;
    expect(outcome(await api('GET', '/api/todos'))).toBe('unauthenticated');
    expect(await viewerOf(new Headers())).toEqual({ accounts: true, needsSetup: false, user: null });
    expect(await titles(ada)).toEqual([]);
  });
});

describe('an invitation', () => {
  async function invited() {
    const ada = await setUpAdmin();
    return { ada, ...(await ada.api('POST', '/api/invitations')).body };
  }

  test('is shown once, stored as a hash, and lets in one of two who race for it', async () => {
    const { ada, invitation, id, createdAt, expiresAt } = await invited();
    expect((await ada.api('GET', '/api/invitations')).body.items).toEqual([{ id, createdAt, expiresAt }]);
    expect(JSON.stringify(await db.select().from(invitations))).not.toContain(invitation);
    const replies = await Promise.all([join('bo', invitation), join('cy', invitation)]);
    expect(new Set(replies.map(outcome))).toEqual(new Set(['ok', 'invitation_invalid']));
    expect(replies.find(({ status }) => status === 200)?.body.admin).toBe(false);
  });

  test('is not spent by a try that fails', async () => {
    const { invitation } = await invited();
    expect(outcome(await join('ADA', invitation))).toBe('email_taken');
    const weak = { ...newcomer('bo'), password: 'short', invitation };
    expect(outcome(await api('POST', '/api/auth/join', weak))).toBe('invalid_input');
    expect(outcome(await join('bo', invitation))).toBe('ok');
  });

  test('expires', async () => {
    const { ada, invitation } = await invited();
    await db.update(invitations).set({ expiresAt: sql`now()` });
    expect(outcome(await join('bo', invitation))).toBe('invitation_invalid');
    expect((await ada.api('GET', '/api/invitations')).body.items).toEqual([]);
  });

  test('can be withdrawn', async () => {
    const { ada, invitation, id } = await invited();
    await ada.api('DELETE', `/api/invitations/${id}`);
    expect(outcome(await join('bo', invitation))).toBe('invitation_invalid');
  });
});

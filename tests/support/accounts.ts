import { beforeEach, vi } from 'vitest';
import { printSetupCode } from '@/lib/accounts/setup';
import { config } from '@/lib/config';
import { api, request } from './api';

export const PASSWORD = 'correct horse battery';

/** Turns accounts on for this file. Call it after `useDatabase`. */
export function useAccounts() {
  beforeEach(() => void Object.assign(config(), { accounts: true }));
}

/** What the start would print. */
export async function setupCode() {
  const printing = vi.spyOn(console, 'log').mockImplementation(() => {});
  await printSetupCode();
  const printed = printing.mock.calls.join('\n');
  printing.mockRestore();
  return /Set-up code: (\S+)/.exec(printed)?.[1];
}

export const newcomer = (name) => ({ name, email: `${name}@example.com`, password: PASSWORD });

/** Someone who sends `headers` with every call. */
export const callerWith = (headers) => ({
  headers,
  api: (method, url, body?) => api(method, url, body, headers),
  request: (method, url, body?) => request(method, url, body, headers),
});

async function enter(door, body) {
  const response = await request('POST', `/api/auth/${door}`, body);
  if (!response.ok) throw new Error(await response.text());
  const [cookie] = response.headers.getSetCookie()[0].split(';');
  return { ...(await response.json()), ...callerWith({ cookie }) };
}

export const setUpAdmin = async (name = 'ada') =>
  enter('setup', { ...newcomer(name), code: await setupCode() });

export async function addMember(admin, name = 'bo') {
  const { invitation } = (await admin.api('POST', '/api/invitations')).body;
  return enter('join', { ...newcomer(name), invitation });
}

export const signInAs = (name, password = PASSWORD) => enter('sign-in', { ...newcomer(name), password });

export async function tokenOf(user) {
  const { id, token } = (await user.api('POST', '/api/tokens', { name: 'Script' })).body;
  return { id, token, ...callerWith({ authorization: `Bearer ${token}` }) };
}

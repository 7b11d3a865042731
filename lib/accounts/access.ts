import { AppError } from '../errors';
import type { Caller } from './caller';

/**
 * Who may call a route.
 * - `public`: anyone.
 * - `user`: a signed-in browser, an API token, or the local owner.
 * - `session`: a signed-in browser only, so that a leaked token cannot outlast being revoked.
 * - `admin`: an admin's browser, or the local owner.
 */
export type Access = 'public' | 'user' | 'session' | 'admin';

export function checkAccess(access: Access, caller: Caller | null): void {
  if (access === 'public') return;
  if (!caller) throw new AppError('unauthenticated');
  if (access === 'user') return;
  if (access === 'admin' && !caller.account.admin) throw new AppError('admin_only');
  if (caller.by === 'token') throw new AppError('token_not_enough');
  if (access === 'session' && caller.by === 'local') throw new AppError('accounts_off');
}

import { transaction } from '@/db/client';
import { AppError } from '../errors';
import type { Account } from './account';
import { limitGuesses } from './attempts';
import { authContext } from './auth';
import { signOutEverywhere } from './sign-in';

export async function confirmPassword({ id, email }: Account, password: string): Promise<void> {
  await limitGuesses(email);
  const context = await authContext();
  const hash = (await context.internalAdapter.findCredentialAccount(id))?.password;
  if (!hash || !(await context.password.verify({ hash, password }))) throw new AppError('wrong_password');
}

/** Whoever signed in with the old password is signed out, but for the browser that holds `keptSignIn`. */
export async function setPassword(id: string, password: string, keptSignIn?: string): Promise<void> {
  const context = await authContext();
  const hash = await context.password.hash(password);
  await transaction(async () => {
    await context.internalAdapter.updatePassword(id, hash);
    await signOutEverywhere(id, keptSignIn);
  });
}

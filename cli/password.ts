import { closeDatabase, type DatabaseLocation, openDatabase } from '../db/open';
import { resetPassword } from '../lib/accounts/reset';
import { requireDatabase } from './data';

export async function giveNewPassword(location: DatabaseLocation, email: string): Promise<string> {
  requireDatabase(location);
  await openDatabase(location);
  const password = await resetPassword(email).finally(closeDatabase);
  return `The new password of ${email} is ${password}\nThe account is signed out everywhere.`;
}

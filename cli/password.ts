import { closeDatabase, type DatabaseLocation, openDatabase } from '../db/open';
import { requireDatabase } from './data';

export async function giveNewPassword(location: DatabaseLocation, email: string): Promise<string> {
  requireDatabase(location);
  // Loaded here, so that starting Errand does not load the sign-in library twice.
  const { resetPassword } = await import('../lib/accounts/reset');
  await openDatabase(location);
  const password = await resetPassword(email).finally(closeDatabase);
  return `The new password of ${email} is ${password}\nThe account is signed out everywhere.`;
}

import { asOwner, query, setLocal } from '@/db/client';
import { isolation } from '@/db/model-role';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';

/** The view's own deadline comes first, and costs no restart. */
const watchdog = LIMITS.statementMs + 500;

/** For the rest of the transaction, only the model's views are in reach, and only for a moment. */
function confine(extra: Record<string, string> = {}): Promise<void> {
  const { role } = isolation();
  return setLocal({
    search_path: 'errand_model',
    statement_timeout: `${LIMITS.statementMs}`,
    // The guard's parser reads backslashes this way, and the two must agree on where a string ends.
    standard_conforming_strings: 'on',
    ...(role && { role }),
    ...extra,
  });
}

/** Runs a SELECT that the guard has passed. */
export function runRead(
  owner: Owner,
  statement: string,
): Promise<{ rows: Record<string, unknown>[]; more: boolean }> {
  return asOwner(owner, async () => {
    await confine({ transaction_read_only: 'on' });
    await query({ text: `DECLARE result NO SCROLL CURSOR FOR ${statement}`, watchdog });
    const rows = await query<Record<string, unknown>>({
      text: `FETCH ${LIMITS.rowsForModel + 1} FROM result`,
      watchdog,
    });
    return { rows: rows.slice(0, LIMITS.rowsForModel), more: rows.length > LIMITS.rowsForModel };
  });
}

/** Runs a write that the guard has passed. Call it inside `recordChange`. */
export async function runWrite(statement: string): Promise<void> {
  await confine();
  await query({ text: statement, watchdog });
  await setLocal({ role: isolation().user, statement_timeout: '0' });
}

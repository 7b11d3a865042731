import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { changes } from '@/db/schema/changes';
import { AppError } from '../errors';
import type { Owner } from '../settings/schema';
import type { Change } from './change';
import { changesOfTurn, getChange } from './receipts';
import { whileWriting } from './record';
import { replay } from './replay';

const ACTIONS = {
  undo: { from: 'applied', to: 'undone', direction: 'backwards' },
  approve: { from: 'pending', to: 'applied', direction: 'forwards' },
  decline: { from: 'pending', to: 'declined', direction: null },
} as const;

/** Works from the stored images and never runs the SQL again. Asking a second time does nothing more. */
export function settleChange(owner: Owner, id: string, action: keyof typeof ACTIONS): Promise<Change> {
  const { from, to, direction } = ACTIONS[action];
  return whileWriting(owner, async () => {
    const change = await getChange(owner.id, id);
    if (change.status === to) return change;
    if (change.status !== from) throw new AppError('change_settled', { status: change.status });
    if (change.expired && direction) throw new AppError('change_expired');

    const skipped = direction ? change.rowCount - (await replay(owner.id, change, direction)) : 0;
    if (skipped === change.rowCount) throw new AppError('edited_meanwhile');
    await db.update(changes).set({ status: to, skipped }).where(eq(changes.id, id));
    return { ...change, status: to, skipped };
  });
}

/** Takes back all that a turn did, or none of it: running the turn again over what is left would do it twice. */
export function undoTurn(owner: Owner, turn: string): Promise<void> {
  return whileWriting(owner, async () => {
    for (const { change } of await changesOfTurn(owner.id, turn)) {
      if (change.status === 'pending') await settleChange(owner, change.id, 'decline');
      if (change.status !== 'applied') continue;
      const undone = await settleChange(owner, change.id, 'undo').catch((cause: unknown) => {
        throw new AppError('turn_not_undone', {}, { cause });
      });
      if (undone.skipped > change.skipped) throw new AppError('turn_not_undone');
    }
    await db
      .update(changes)
      .set({ turn: null })
      .where(and(eq(changes.owner, owner.id), eq(changes.turn, turn)));
  });
}

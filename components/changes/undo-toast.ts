import { toast } from 'sonner';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { useErrorText } from '../api';
import { learn, settle } from './known';

const LONG_ENOUGH_TO_UNDO_MS = 8000;

/** Says what was just done, and offers to take it back. */
export function useUndoToast(): (message: string, change: Change) => void {
  const t = useTranslations();
  const errorText = useErrorText();

  const undo = (change: Change) =>
    settle(change, 'undo').then(
      ({ skipped }) =>
        toast(t('receipts.undone'), {
          description: skipped > 0 && t('receipts.skipped', { count: skipped }),
        }),
      (error: unknown) => toast.error(errorText(error)),
    );

  return (message, change) => {
    learn([change]);
    toast(message, {
      id: change.id,
      duration: LONG_ENOUGH_TO_UNDO_MS,
      action: { label: t('common.undo'), onClick: () => void undo(change) },
    });
  };
}

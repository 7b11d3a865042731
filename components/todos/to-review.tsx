import { ChevronRight, CirclePause } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { usePendingChanges } from '../changes/known';

/** Another program's change has no card in any chat, so this is how the user learns that one is waiting. */
export function ToReview({ onOpen }: { onOpen: () => void }) {
  const t = useTranslations('receipts');
  const count = usePendingChanges().length;
  if (count === 0) return null;
  return (
    <button
      type="button"
      onClick={onOpen}
      className="flex min-h-11 items-center gap-2 rounded-lg bg-warn-soft px-3 text-left text-sm font-medium text-warn"
    >
      <CirclePause aria-hidden className="size-4 shrink-0" />
      <span className="grow">{t('toReview', { count })}</span>
      <ChevronRight aria-hidden className="size-4 shrink-0" />
    </button>
  );
}

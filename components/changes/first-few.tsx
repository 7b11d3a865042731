import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';

const FEW = 8;

interface Props<Item> {
  items: Item[];
  /** More than `items`, when the server sent only the first of them. */
  total?: number;
  children: (shown: Item[]) => ReactNode;
}

/** Keeps a card short: a few rows, then "and N more". */
export function FirstFew<Item>({ items, total = items.length, children }: Props<Item>) {
  const t = useTranslations('receipts');
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded ? items : items.slice(0, FEW);
  const more = t('more', { count: total - shown.length });
  if (shown.length === 0) return null;
  return (
    <div className="pb-3">
      {children(shown)}
      {shown.length < items.length ? (
        <button
          type="button"
          className="mt-1 ml-10 h-7 rounded text-accent hover:underline pointer-coarse:h-11"
          onClick={() => setUnfolded(true)}
        >
          {more}
        </button>
      ) : (
        shown.length < total && <p className="mt-2 ml-10 text-muted">{more}</p>
      )}
    </div>
  );
}

import { clsx } from 'clsx';
import { useTranslations } from 'use-intl';
import type { Trip } from '@/lib/travel/trip';
import { dotted, useTripWords } from './words';

/** One sum for each currency. Only the sum in the budget's own currency is measured against it. */
export function Costs({ trip: { costs, wish }, large }: { trip: Trip; large?: boolean }) {
  const t = useTranslations('trips');
  const { money } = useTripWords();
  const { budget } = wish;
  const spent = costs.known.find(({ currency }) => currency === budget?.currency);
  const share = budget && spent ? spent.amount / budget.amount : null;
  const sums = costs.known.map(money).join(' + ');
  return (
    <div className="grid gap-1.5">
      <p className="flex flex-wrap justify-between gap-x-3">
        {!large && t('costs')}
        <span className={sums ? clsx('font-medium', large && 'text-2xl tracking-tight') : 'text-muted'}>
          {sums || t('noCosts')}
        </span>
      </p>
      {share !== null && (
        <div className="h-1.5 overflow-hidden rounded-full bg-hover">
          <div
            className={clsx('h-full rounded-full', share > 1 ? 'bg-warn' : 'bg-accent')}
            style={{ width: `${Math.min(share, 1) * 100}%` }}
          />
        </div>
      )}
      <p className="text-xs text-muted empty:hidden">
        {dotted(
          budget && t('budget', { amount: money(budget) }),
          costs.unknown > 0 && t('unpriced', { count: costs.unknown }),
        )}
      </p>
    </div>
  );
}

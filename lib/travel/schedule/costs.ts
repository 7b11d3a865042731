import type { Price, Schedule, Wish } from '../trip';
import { spotsOf } from './legs';

/** A schedule before it is added up and checked. */
export type Plan = Omit<Schedule, 'costs' | 'checks'>;

export interface Priced {
  price: Price | null;
}

const forParty = (wish: Wish, price: Price) =>
  (price.money?.amount ?? 0) * (price.per === 'person' ? wish.adults : 1);

/** What the party pays out of the budget. Null unless the price is known in the budget's currency. */
export const costOf = (wish: Wish, { price }: Priced): number | null =>
  price?.money && price.money.currency === wish.budget?.currency ? forParty(wish, price) : null;

export function costsOf(wish: Wish, { out, back, hotel, days }: Plan): Schedule['costs'] {
  const sums = new Map<string, number>();
  let unknown = 0;
  for (const { price } of [out, back, hotel, ...spotsOf(days)].filter((thing) => thing !== null)) {
    if (!price?.money) unknown++;
    else sums.set(price.money.currency, (sums.get(price.money.currency) ?? 0) + forParty(wish, price));
  }
  const known = [...sums].map(([currency, sum]) => ({ amount: Math.round(sum * 100) / 100, currency }));
  return { known, unknown };
}

/** Below zero when the plan is over the budget. */
export function budgetLeft(wish: Wish, plan: Plan): number {
  const { budget } = wish;
  if (!budget) return Infinity;
  const spent = costsOf(wish, plan).known.find(({ currency }) => currency === budget.currency);
  return budget.amount - (spent?.amount ?? 0);
}

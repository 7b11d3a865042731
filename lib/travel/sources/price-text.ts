import type { Money } from '../trip';

/** Groups of three digits (or India's two), then perhaps decimals. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}([.,\s'’])(?:\d{2,3}\2)*\d{3})(?:([.,])(\d{1,2}))?$/;
const ABBREVIATED = /\d\s*(?:[万萬千만]|(?:k|m|mil|jt|rb|tr)(?!\p{L}))/iu;

const decimalsOf = (currency: string) =>
  new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits;

/** Reads “₹1,16,138” or “1.234,50 €”. A symbol never decides the currency, and what could be read two ways is null. */
export function readMoney(text: string, currency: string | null): Money | null {
  const [number = '', another] = text.match(/\d(?:[\d.,\s'’]*\d)?/g) ?? [];
  const [, whole, groupMark, decimalMark, fraction = '0'] = AMOUNT.exec(number) ?? [];
  if (!currency || !whole || another || ABBREVIATED.test(text)) return null;
  // In dinars, “1.250” may be one and a quarter.
  if (groupMark && (groupMark === decimalMark || decimalsOf(currency) === 3)) return null;
  const amount = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  return amount > 0 ? { amount, currency } : null;
}

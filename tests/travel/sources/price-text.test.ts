import { expect, test } from 'vitest';
import { readMoney } from '@/lib/travel/sources/price-text';

test.each([
  ['$223', 'USD', 223],
  ['$1,234.50', 'USD', 1234.5],
  ['1.234,50 €', 'EUR', 1234.5],
  ['1\u202f234 €', 'EUR', 1234],
  ['₹1,16,138', 'INR', 116_138],
  ['CHF 1’234', 'CHF', 1234],
  ['2 500 Kč', 'CZK', 2500],
  ['Rp 1.250.000', 'IDR', 1_250_000],
  ['1,280元', 'CNY', 1280],
])('reads %s', (text, currency, amount) => {
  expect(readMoney(text, currency)).toEqual({ amount, currency });
});

test.each([
  ['$223', null],
  ['$100–$200', 'USD'],
  ['¥1.2万', 'CNY'],
  ['$1.2K', 'USD'],
  ['KD 1.250', 'KWD'],
  ['1,234,56', 'USD'],
  ['Sold out', 'USD'],
])('does not guess at %s in %s', (text, currency) => {
  expect(readMoney(text, currency)).toBeNull();
});

import { expect, test } from 'vitest';
import { certainMoney } from '@/lib/travel/sources/listed-price';
import { wishFor } from '../gather/sights';

const read = (text, countryCode = 'CN') => certainMoney(text, wishFor({}, { countryCode }));

test.each([
  ['￥40', 'CN', 40, 'CNY'],
  ['40元/人', 'CN', 40, 'CNY'],
  ['¥1,200', 'JP', 1200, 'JPY'],
  ['€4.50', 'GR', 4.5, 'EUR'],
  ['12 CHF', 'CH', 12, 'CHF'],
  ['Free admission', 'CN', 0, 'CNY'],
])('reads %s in %s', (text, country, amount, currency) => {
  expect(read(text, country)).toEqual({ amount, currency });
});

test.each(['40', '$5', '€3-4', 'from ¥80', '¥80起', '¥80+', '€1.200', 'Free for children'])(
  'leaves %s unknown',
  (text) => {
    expect(read(text)).toBeNull();
  },
);

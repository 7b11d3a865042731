import type { Money, Wish } from '../trip';

const CODES = new Set(Intl.supportedValuesOf('currency'));

const SIGNS = new Map(
  Object.entries({
    '€': 'EUR',
    US$: 'USD',
    HK$: 'HKD',
    NT$: 'TWD',
    RMB: 'CNY',
    人民币: 'CNY',
    円: 'JPY',
    日元: 'JPY',
    欧元: 'EUR',
    美元: 'USD',
    '₩': 'KRW',
    '฿': 'THB',
    '₹': 'INR',
  }),
);

/** Signs that several currencies share, by the country where they are written. */
const LOCAL_SIGNS = new Map(
  Object.entries({
    'CN ¥': 'CNY',
    'CN 元': 'CNY',
    'JP ¥': 'JPY',
    'GB £': 'GBP',
    'US $': 'USD',
    'CA $': 'CAD',
    'AU $': 'AUD',
    'NZ $': 'NZD',
    'SG $': 'SGD',
    'HK $': 'HKD',
  }),
);

const FREE = /^(free( (admission|entry|entrance))?|免费(开放|参观)?|免費|免票)$/i;
const ONE_AMOUNT = /^([^\d\s]*) ?(\d{1,3}(?:,\d{3})+|\d+(?:\.\d{1,2})?) ?([^\d\s]*)$/;

/** The sum in a hand-written price, if it is one amount in a certain currency: not "€3-4", "from ¥80" or "40". */
export function certainMoney(written: string, { destination, currency }: Wish): Money | null {
  const text = written
    .normalize('NFKC')
    .replace(/[.。]$/, '')
    .replace(/ per person$|\/人$/, '');
  if (FREE.test(text)) return { amount: 0, currency };
  const [, before = '', amount, after = ''] = ONE_AMOUNT.exec(text) ?? [];
  if (!amount || (before && after)) return null;
  const sign = before || after;
  const code = CODES.has(sign)
    ? sign
    : (SIGNS.get(sign) ?? LOCAL_SIGNS.get(`${destination.countryCode} ${sign}`));
  return code ? { amount: Number(amount.replaceAll(',', '')), currency: code } : null;
}

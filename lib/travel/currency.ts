import type { Owner } from '../settings/schema';

const BY_REGION: Partial<Record<string, string>> = {
  AU: 'AUD',
  CA: 'CAD',
  CH: 'CHF',
  CN: 'CNY',
  GB: 'GBP',
  HK: 'HKD',
  IN: 'INR',
  JP: 'JPY',
  KR: 'KRW',
  SG: 'SGD',
  TW: 'TWD',
  US: 'USD',
};

const NAMES = {
  CNY: /^(?:[¥￥元块]|(?:chinese )?yuan|rmb|renminbi|人民币)$/i,
  USD: /^(?:us ?\$|us dollars?|美元|美金)$/i,
  EUR: /^(?:€|euros?|欧元)$/i,
  GBP: /^(?:£|(?:british )?pounds?|英镑)$/i,
  JPY: /^(?:(?:japanese )?yen|日元|円)$/i,
};
const CODES = new Set(Intl.supportedValuesOf('currency'));
const DOLLARS = ['AUD', 'CAD', 'HKD', 'SGD', 'TWD'];

type Reader = Pick<Owner, 'language' | 'locale'>;

export function usualCurrency({ language, locale }: Reader): string {
  const { region } = new Intl.Locale(
    language === 'zh' && !locale.startsWith('zh') ? 'zh' : locale,
  ).maximize();
  return BY_REGION[region ?? ''] ?? 'EUR';
}

/** The ISO code for a code, a sign or a name. A bare dollar is the user's own, if they have one. */
export function currencyNamed(text: string, reader: Reader): string | undefined {
  const name = text.trim();
  if (CODES.has(name.toUpperCase())) return name.toUpperCase();
  if (/^(?:\$|dollars?)$/i.test(name)) return DOLLARS.find((code) => code === usualCurrency(reader)) ?? 'USD';
  return Object.entries(NAMES).find(([, names]) => names.test(name))?.[0];
}

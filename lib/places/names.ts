import { hasChinese } from '../text/chinese';

/** One way to understand what was typed: a name, and the region or country that it must lie in. */
export interface Reading {
  name: string;
  within: string;
}

const CHINESE_SUFFIX = /(?<=..)(特别行政区|(壮族|回族|维吾尔)?自治区|[省市区县州])$/;
const MAX_SPLITS = 5;

/** For comparing names: “Île-de-France” and “ile de france” fold alike. */
export const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** 杭州市 is 杭州; but 杭州 is not 杭. */
export const withoutSuffix = (name: string) => name.replace(CHINESE_SUFFIX, '');

/** As on a timetable: 安吉县 is 安吉, but 泗县 has no shorter name. */
export const townName = (name: string) => name.replace(/(?<=..)[市县区]$/, '');

/** The gazetteer may hold a Chinese name with or without its suffix, and matches two characters only exactly. */
export function spellings(name: string): string[] {
  if (!hasChinese(name)) return [name];
  const bare = withoutSuffix(name);
  const suffixed = bare === name && name.length === 2 ? ['市', '县', '区'].map((end) => name + end) : [];
  return [...new Set([name, bare, ...suffixed])];
}

/** Chinese goes from large to small with nothing between: 浙江杭州, 浙江省杭州市. */
function chineseSplits(text: string): Reading[] {
  const splits = Array.from(text, (_, at) => ({ within: text.slice(0, at), name: text.slice(at) })).filter(
    ({ within, name }) => within.length >= 2 && name.length >= 2 && !/^[省市区县]/.test(name),
  );
  const marked = splits.filter(({ within }) => /[省市区县]$/.test(within));
  return [...new Set([...marked.reverse(), ...splits])];
}

/** The likeliest first. No reading drops a word, so “Paris, Narnia” can never be Paris. */
export function readings(typed: string): Reading[] {
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const chinese = hasChinese(text);
  const parts = text
    .split(chinese ? /[,、() ]/ : /[,()]/)
    .map((part) => part.trim())
    .filter(fold);
  const [first] = parts;
  if (!first) return [];
  const rest = parts.slice(1).join(' ');
  if (chinese && rest) {
    const largeFirst = { name: parts.at(-1) ?? first, within: parts.slice(0, -1).join(' ') };
    return [{ name: first, within: rest }, largeFirst];
  }
  const words = first.split(' ');
  const splits = chinese
    ? chineseSplits(first)
    : words.slice(1).map((_, index) => ({
        name: words.slice(0, -index - 1).join(' '),
        within: [...words.slice(-index - 1), rest].join(' ').trim(),
      }));
  return [{ name: first, within: rest }, ...splits.slice(0, MAX_SPLITS)];
}

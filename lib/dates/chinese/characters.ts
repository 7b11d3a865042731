const TRADITIONAL =
  '後週禮這個號點鐘時兩現間過來兒頭節國慶聖誕農曆陰陽舊臘勞動親婦師雙單數當內鍾東倫紐約臺灣爾蘭磯樓線電條報議見廳館門車廂櫃機碼畢業幾從開為與還並隻張項麼們會記錄結總劃計爲裡裏淩歲宮俩';
const SIMPLIFIED =
  '后周礼这个号点钟时两现间过来儿头节国庆圣诞农历阴阳旧腊劳动亲妇师双单数当内钟东伦纽约台湾尔兰矶楼线电条报议见厅馆门车厢柜机码毕业几从开为与还并只张项么们会记录结总划计为里里凌岁宫两';

/** One spelling for the grammar to read. Each character keeps its place, so a match is a span of the original. */
export function simplify(text: string): string {
  return text
    .replace(/[０-９Ａ-Ｚａ-ｚ：／．－\u3000]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/\p{Script=Han}/gu, (han) => SIMPLIFIED[TRADITIONAL.indexOf(han)] ?? han);
}

const DIGITS = '零一二三四五六七八九';
export const NUMBER = String.raw`(?:\d{1,3}|[一二两三]百(?:[二三四五六七八九]十)?|[二三四五六七八九]?十[一二三四五六七八九]?|[廿零][一二三四五六七八九]|[零〇一二两三四五六七八九])`;
/** A number that is not the tail of a longer one, or of an ordinal. */
export const WHOLE = String.raw`(?<![第零〇一二两三四五六七八九十百千]|\d\.?)${NUMBER}`;

/** 25, 二十五, 廿五, 零五 and 二〇二七. */
export function numberOf(written = ''): number {
  const digits = written
    .replace('廿', '二十')
    .replaceAll('两', '二')
    .replaceAll('〇', '零')
    .replace(/[零一二三四五六七八九]/g, (digit) => `${DIGITS.indexOf(digit)}`);
  const [, hundreds = 0, tens, ones] = /^(?:(\d)百)?(?:(\d?)十)?(\d*)$/.exec(digits) ?? [];
  return Number(hundreds) * 100 + (tens === undefined ? 0 : Number(tens || 1) * 10) + Number(ones);
}

export const WEEK = '(?:周|星期|礼拜)';
/** A 天 or 日 that begins the next word: 下周天气, 下周日本出差. */
export const NEXT_WORD =
  '天(?:[气氣](?![温溫])|津|猫|安[门門]|[坛壇]|文|然[气氣])|日(?:本(?![来來人地])|程|[语語])';
export const WEEKDAY = `(?:(?!${NEXT_WORD})[一二三四五六日天1-7])`;

/** Monday is 1. */
export const weekdayOf = (name = ''): number => (/[日天]/.test(name) ? 7 : numberOf(name));

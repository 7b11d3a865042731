import { NUMBER, numberOf, WHOLE } from './characters';
import { rule, TAKEN } from './rule';

/** A time as it was said: 三点 may be either of two. */
export interface Clock {
  hour: number;
  minute: number;
  period?: string;
  /** Written as on a 24-hour clock: 08:30. */
  exact?: boolean;
}

const PERIOD =
  '凌晨|清晨|清早|一大?早|早上|早晨|上午|中午|正午|下午|午后|傍晚|黄昏|晚上|晚间|夜里|夜间|夜晚|深夜|半夜|午夜';
const BEFORE = `(?:(${PERIOD}|[早晚])的? )?`;
const AFTER = String.raw`(?: ([ap])\.?m(?![a-z])\.?)?`;
/** What 点 counts besides hours. */
const POINTS =
  '建议|意见|要求|看法|想法|理由|原因|内容|体会|心得|感想|注意|问题|不足|共识|儿|点|一线|水|[\\d一二三四五六七八九]+(?:公里|公斤|[折倍米斤元万度])';

function clock(hour: number, minute: number, period?: string, exact?: boolean): Clock | undefined {
  return hour <= 24 && minute < 60 ? { hour, minute, period, exact } : undefined;
}

const minutesOf = (words = '') =>
  words === '半' ? 30 : numberOf(words.replace(/[刻分钟过\s]/g, '')) * (words.includes('刻') ? 15 : 1);

const SHORT_BY = `差 ([一1]刻|${NUMBER} 分?)钟?`;
// Without 分, a lone digit after 点 starts the next word: 三点一起去.
const PAST = String.raw`半|[一三13]刻钟?|过?${NUMBER} 分钟?|\d\d(?!\d)|零[一二三四五六七八九]|[二三四五]?十[一二三四五六七八九]?`;

/** A part of the day that stands apart from its hour: 晚上开会，八点. */
export const periodIn = (text: string) => new RegExp(PERIOD).exec(text)?.[0];

/** A part of the day straight after its day, with no hour: 明天下午. */
export const PARTS_OF_DAY = [
  rule<string>(
    `(?<=${TAKEN} )(一大?早|早上|早晨|上午|下午(?!茶)|午后|傍晚|黄昏|晚上|晚间)`,
    ([period]) => period,
  ),
];

/** The hour that a part of the day stands for, as in English. */
export function usualHour(period: string): number {
  if (/下午|午后/.test(period)) return 15;
  if (/傍晚|黄昏/.test(period)) return 18;
  return /[晚夜]/.test(period) ? 20 : 9;
}

export const CLOCKS = [
  rule<Clock>(`${BEFORE}(${WHOLE}) [到至~～-] ${NUMBER} 点[半钟]?(?!${POINTS})`, ([period, hour]) =>
    clock(numberOf(hour), 0, period),
  ),
  rule<Clock>(
    String.raw`${BEFORE}(?<![\d:])(\d\d?):(\d\d)(?::\d\d)?(?!\d)分?${AFTER}`,
    ([period, hour = '', minute, half]) =>
      clock(Number(hour), Number(minute), half ?? period, hour.startsWith('0')),
  ),
  rule<Clock>(String.raw`${BEFORE}(?<![\d:])(\d\d?) ([ap])\.?m(?![a-z])\.?`, ([, hour, half]) =>
    clock(Number(hour), 0, half),
  ),
  rule<Clock>(`${BEFORE}${SHORT_BY} (${NUMBER}) 点钟?`, ([period, short, hour]) =>
    clock(numberOf(hour), -minutesOf(short), period),
  ),
  rule<Clock>(`${BEFORE}(${WHOLE}) 点${SHORT_BY}`, ([period, hour, short]) =>
    clock(numberOf(hour), -minutesOf(short), period),
  ),
  rule<Clock>(
    `(?<=(${TAKEN} )?)${BEFORE}(?<![这那])(${WHOLE}) (?:点(?!${POINTS})|时(?![间候期代]))(?: (${PAST}))?(钟|整)?${AFTER}`,
    ([afterDay, period, hour = '', past, sharp, half]) => {
      // 一点 is "a little" unless something says otherwise: 快一点, 早一点.
      const little = hour === '一' && !past && !sharp && (period ? period.length === 1 : !afterDay);
      return little
        ? undefined
        : clock(numberOf(hour), minutesOf(past), half ?? period, hour.startsWith('0'));
    },
  ),
  rule<Clock>(`(中午|正午|午夜)(?!饭|.*${NUMBER}[点:])`, ([period]) => clock(12, 0, period)),
];

const WAIT = String.raw`(?=${WHOLE}|半)(?:(\d\.\d+|${NUMBER})? 个?(半)?个?(小时|钟头))?零?(?:(${NUMBER}) (分钟?|刻钟))?`;

/** Minutes from now. */
export const WAITS = [`(?<![点超不])过 ${WAIT}(?:[以之]?后)?`, `${WAIT}(?:[以之过]?后|[以之]?内)`].map(
  (pattern) =>
    rule<number>(pattern, ([hours = '', half, unit, minutes, minuteUnit = '']) => {
      const inHours = unit ? (Number(hours) || numberOf(hours)) + (half ? 0.5 : 0) : 0;
      return Math.round(inHours * 60) + numberOf(minutes) * (minuteUnit === '刻钟' ? 15 : 1);
    }),
);

/** The minutes after midnight that it may mean, the likeliest first. Past 24 hours is the night that follows. */
export function readingsOf({ hour, minute, period, exact }: Clock): number[] {
  return hoursOf(hour, period, exact).map((each) => each * 60 + minute);
}

function hoursOf(hour: number, period: string | undefined, exact = false): number[] {
  if (hour > 12) return [hour];
  if (period === undefined) {
    if (exact || hour === 0 || hour === 12) return [hour];
    // Few to-dos are due before seven in the morning.
    return hour < 7 ? [hour + 12] : [hour, hour + 12];
  }
  if (/[晚夜]/.test(period) && period !== '傍晚') return [hour % 12 < 5 ? (hour % 12) + 24 : hour + 12];
  if (/中午|正午/.test(period)) return [hour < 6 ? hour + 12 : hour];
  if (/下午|午后|傍晚|黄昏|p/.test(period)) return [(hour % 12) + 12];
  return [/凌晨|a/.test(period) ? hour % 12 : hour];
}

const CITIES = {
  '北京|中国|上海': 'Asia/Shanghai',
  香港: 'Asia/Hong_Kong',
  '台北|台湾': 'Asia/Taipei',
  '东京|日本': 'Asia/Tokyo',
  '首尔|韩国': 'Asia/Seoul',
  新加坡: 'Asia/Singapore',
  悉尼: 'Australia/Sydney',
  '伦敦|英国': 'Europe/London',
  '巴黎|法国': 'Europe/Paris',
  '柏林|德国': 'Europe/Berlin',
  '纽约|美东|美国东部': 'America/New_York',
  '洛杉矶|旧金山|美西|美国西部|太平洋': 'America/Los_Angeles',
};

export const ZONES = Object.entries(CITIES).map(([names, zone]) => rule(`(?:${names})时间`, () => zone));

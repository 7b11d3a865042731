import { DAY_CODES } from '../repeat';
import { NEXT_WORD, NUMBER, numberOf, WEEK, WEEKDAY, weekdayOf } from './characters';
import { DAYS } from './days';
import { type Groups, rule } from './rule';

interface Repeat {
  rule: string;
  /** The part of the day, when one word names both: 每晚. */
  period?: string;
}

const AND = '[、,，和与及跟]';
const EVERY = `每(隔)? (${NUMBER})? 个?`;
// A day that follows without a joining word must not be an hour: 每周一三五, but 每周一三点.
const WEEKDAYS = `${WEEKDAY}(?:(?:${AND}|[到至~-])?每?${WEEK}${WEEKDAY}|(?:${AND}|[到至~-])${WEEKDAY}(?![\\d点:])|[二三四五六日](?![点十]))*`;
const MONTH_DAYS = `${NUMBER}(?: [日号]?${AND} ${NUMBER}(?= [日号]|${AND}))* [日号]`;
const NTH_WEEKDAY = `(最后一|第${NUMBER})个?(?:${WEEK}(${WEEKDAY})|工作日)`;
// Not the 天天 in 明天天亮 or 周天天气.
const DAY_BY_DAY = `(?<![今明昨]|(?<![以之])[前后])天(?!${NEXT_WORD})天`;
const WORKDAYS = 'BYDAY=MO,TU,WE,TH,FR';

function byDay(words = ''): string {
  const days = [...words.matchAll(new RegExp(`(${WEEKDAY})(?:[到至~-]${WEEK}?(${WEEKDAY}))?`, 'g'))].flatMap(
    ([, from, to = from]) => {
      const first = weekdayOf(from) - 1;
      return Array.from({ length: ((weekdayOf(to) + 6 - first) % 7) + 1 }, (_, step) => (first + step) % 7);
    },
  );
  return `BYDAY=${DAY_CODES.filter((_, day) => days.includes(day)).join()}`;
}

function byNth(which = '', weekday?: string): string {
  const nth = which.startsWith('第') ? numberOf(which.slice(1)) : -1;
  return weekday ? `BYDAY=${nth}${DAY_CODES[weekdayOf(weekday) - 1]}` : `${WORKDAYS};BYSETPOS=${nth}`;
}

const byMonthDay = (words = '') => `BYMONTHDAY=${words.match(new RegExp(NUMBER, 'g'))?.map(numberOf).join()}`;

/** 每隔一周 skips a week, but people say 每隔三天 for every third day. */
function every(frequency: string, [skipping, count]: Groups, ...parts: string[]): Repeat {
  const interval = Math.max(numberOf(count), skipping ? 2 : 1);
  return {
    rule: [`FREQ=${frequency}`, ...(interval > 1 ? [`INTERVAL=${interval}`] : []), ...parts].join(';'),
  };
}

const weekly = (days: string): Repeat => ({ rule: `FREQ=WEEKLY;${days}` });

export const REPEATS = [
  rule(`${EVERY}[天日](?!邮报|坚果|优鲜)|${DAY_BY_DAY}`, (groups) => every('DAILY', groups)),
  rule<Repeat>('每(晚|早)上?', ([period]) => ({ rule: 'FREQ=DAILY', period })),
  rule(`每逢?个?工作日|(?<![个\\d])工作日(?:每天|(?=[早上中下晚]| ${NUMBER}[点:]))`, () => weekly(WORKDAYS)),
  rule('每逢?个?周末', () => weekly('BYDAY=SA,SU')),
  rule(`${EVERY}${WEEK}`, (groups) => every('WEEKLY', groups)),
  rule(`${EVERY}逢?${WEEK}的?${WEEK}?(${WEEKDAYS})(?!次)`, (groups) =>
    every('WEEKLY', groups, byDay(groups[2])),
  ),
  rule(`(?:隔|每?双)周(?:的?${WEEK}?(${WEEKDAYS})(?!次))`, ([days]) => weekly(`INTERVAL=2;${byDay(days)}`)),
  rule(`${WEEK}(${WEEKDAYS})的?每天`, ([days]) => weekly(byDay(days))),
  rule(`${EVERY}月`, (groups) => every('MONTHLY', groups)),
  rule(`${EVERY}月的? (${MONTH_DAYS})`, (groups) => every('MONTHLY', groups, byMonthDay(groups[2]))),
  rule(`${EVERY}月的?(?:月?[底末]|最后一天)`, (groups) => every('MONTHLY', groups, 'BYMONTHDAY=-1')),
  rule(`${EVERY}月的?(?:月?初|第一天)`, (groups) => every('MONTHLY', groups, 'BYMONTHDAY=1')),
  rule(`${EVERY}月的?${NTH_WEEKDAY}`, (groups) => every('MONTHLY', groups, byNth(groups[2], groups[3]))),
  rule<Repeat>('每个?(季度|半年)', ([unit]) => ({
    rule: `FREQ=MONTHLY;INTERVAL=${unit === '季度' ? 3 : 6}`,
  })),
  // A rule counts solar years, so it would put a lunar day wrong from the second year on.
  rule(`${EVERY}年(?!的?(?:[农阴旧]历|[正腊]月|春节|除夕|元宵|端午|七夕|中秋|重阳))的?`, (groups) =>
    every('YEARLY', groups),
  ),
  rule(`${EVERY}年的? (${NUMBER}) 月的?${NTH_WEEKDAY}`, (groups) =>
    every('YEARLY', groups, `BYMONTH=${numberOf(groups[2])}`, byNth(groups[3], groups[4])),
  ),
  rule(`${EVERY}年的? (${NUMBER}) 月 (${MONTH_DAYS})`, (groups) =>
    every('YEARLY', groups, `BYMONTH=${numberOf(groups[2])}`, byMonthDay(groups[3])),
  ),
];

export const ENDINGS = [
  rule(`[一总]?共 (${NUMBER}) 次`, ([count]) => `COUNT=${numberOf(count)}`),
  ...DAYS.map(({ pattern, read }) =>
    rule(`(?:一?直到|持续到) ${pattern.source}(?:为止)?`, (groups, now) => {
      const day = read(groups, now);
      return (
        day &&
        `UNTIL=${day.date
          .add({ days: (day.days ?? 1) - 1 })
          .toString()
          .replaceAll('-', '')}`
      );
    }),
  ),
];

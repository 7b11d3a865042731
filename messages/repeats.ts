import type { Catalogue } from './catalogue';

const UNIT = '{frequency, select, DAILY {day} WEEKLY {week} MONTHLY {month} other {year}}';
const PERIOD = `{interval, plural, =1 {${UNIT}} =2 {other ${UNIT}} other {# ${UNIT}s}}`;
const EVERY_ZH =
  '每{interval, plural, =1 {} =2 {两} other {#}}{frequency, select, DAILY {天} WEEKLY {周} MONTHLY {{interval, plural, =1 {月} other {个月}}} other {年}}';
const OF_ZH = '{interval, plural, =1 {} other {的}}';
const ordinal = (exact = '') => `{n, selectordinal, ${exact} one {#st} two {#nd} few {#rd} other {#th}}`;
const NTH = ordinal('=1 {first} =2 {second} =3 {third} =4 {fourth} =5 {fifth}');
const NTH_ZH = '第{n, plural, =1 {一} =2 {二} =3 {三} =4 {四} =5 {五} other {#}}';

/** The pieces of a repeat in words. */
export const repeats = {
  every: { en: `Every ${PERIOD}`, zh: EVERY_ZH },
  everyOn: { en: `Every ${PERIOD} on {days}`, zh: `${EVERY_ZH}的{days}` },
  weekly: {
    en: 'Every {interval, plural, =1 {} other {other }}{days}',
    zh: '每{interval, plural, =1 {} other {隔一周的}}{days}',
  },
  everyWeekday: { en: 'Every weekday', zh: '每个工作日' },
  monthly: {
    en: '{interval, plural, =1 {Monthly} =2 {Every other month} other {Every # months}} on {days}',
    zh: `${EVERY_ZH}${OF_ZH}{days}`,
  },
  nthOfEvery: { en: `{days} of every ${PERIOD}`, zh: `${EVERY_ZH}${OF_ZH}{days}` },
  yearly: { en: `Every ${PERIOD} on {days}`, zh: `${EVERY_ZH}${OF_ZH}{days}` },

  weekday: { en: 'weekday', zh: '工作日' },
  weekdays: { en: 'weekdays', zh: '工作日' },
  nth: { en: `the ${NTH} {day}`, zh: `${NTH_ZH}个{day}` },
  nthLast: {
    en: `the {n, plural, =1 {} other {${NTH} to }}last {day}`,
    zh: `{n, plural, =1 {最后一} other {倒数${NTH_ZH}}}个{day}`,
  },
  monthDay: { en: `the ${ordinal()}`, zh: '{n}号' },
  monthDayLast: {
    en: `the {n, plural, =1 {} other {${NTH} to }}last day`,
    zh: `{n, plural, =1 {最后一} other {倒数${NTH_ZH}}}天`,
  },
  both: { en: '{weekdays}, when it is {monthDays}', zh: '{monthDays}（逢{weekdays}）' },
  daysOf: { en: '{days} of {months}', zh: '{months}的{days}' },
  anyMonth: { en: 'each month', zh: '每个月' },
  such: { en: 'such day', zh: '这样的日子' },

  inMonths: { en: '{words}, in {months}', zh: '{words}，限{months}' },
  only: { en: '{words}, only {days}', zh: '{words}，只取{days}' },
  count: { en: '{words}, {n, plural, =1 {once} =2 {twice} other {# times}}', zh: '{words}，共{n}次' },
  until: { en: '{words}, until {date}', zh: '{words}，直到{date}' },
  custom: { en: 'Custom repeat', zh: '自定义重复' },
} satisfies Catalogue;

import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { readChinese } from '@/lib/dates/chinese';

/** On a Friday morning, unless told otherwise. */
function read(text, now = '2026-12-25T10:00', timeZone = 'Asia/Shanghai') {
  const when = readChinese(text, { now: Temporal.PlainDateTime.from(now), locale: 'zh', timeZone });
  const title = when.spans.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  return { ...when, title, due: [when.date, when.time].filter(Boolean).join(' ') };
}

test.each([
  ['下周三下午三点半开会', '2026-12-30 15:30', '开会'],
  ['下週三下午三點半開會', '2026-12-30 15:30', '開會'],
  ['大后天还书', '2026-12-28', '还书'],
  ['在月底之前报销', '2026-12-31', '报销'],
  ['下个月5号交租', '2027-01-05', '交租'],
  ['下个月底续费', '2027-01-31', '续费'],
  ['5号交租', '2027-01-05', '交租'],
  ['周一交报告', '2026-12-28', '交报告'],
  ['周五上午九点例会', '2027-01-01 09:00', '例会'],
  ['周三3点看牙', '2026-12-30 15:00', '看牙'],
  ['周一三点看牙', '2026-12-28 15:00', '看牙'],
  ['下周一点外卖', '2026-12-28', '点外卖'],
  ['下周一起吃饭', '2026-12-28', '一起吃饭'],
  ['2月29日体检', '2028-02-29', '体检'],
  ['二〇二七年三月十五日报税', '2027-03-15', '报税'],
  ['１月８日（周五）１４：３０面试', '2027-01-08 14:30', '面试'],
  ['2027/3/5 出发', '2027-03-05', ' 出发'],
  ['半小时后关火', '2026-12-25 10:30', '关火'],
  ['一个半小时后出门', '2026-12-25 11:30', '出门'],
  ['过二十分钟收衣服', '2026-12-25 10:20', '收衣服'],
  ['三天后复查', '2026-12-28', '复查'],
  ['两周后的周二复诊', '2027-01-05', '复诊'],
  ['今晚八点一刻看球', '2026-12-25 20:15', '看球'],
  ['今晚12点抢票', '2026-12-26 00:00', '抢票'],
  ['今晚零点抢票', '2026-12-26 00:00', '抢票'],
  ['明早差十分七点起床', '2026-12-26 06:50', '起床'],
  ['明天中午吃饭', '2026-12-26 12:00', '吃饭'],
  ['明天中午一点吃饭', '2026-12-26 13:00', '吃饭'],
  ['明天下午开会', '2026-12-26', '下午开会'],
  ['明天 11:30 p.m. 上线', '2026-12-26 23:30', '  上线'],
  ['凌晨两点发布', '2026-12-26 02:00', '发布'],
  ['零点抢票', '2026-12-26 00:00', '抢票'],
  ['八点吃药', '2026-12-25 20:00', '吃药'],
  ['三点一起去银行', '2026-12-25 15:00', '一起去银行'],
  ['明天去3号楼', '2026-12-26', '去3号楼'],
  ['明天一点点整理', '2026-12-26', '一点点整理'],
  ['元旦回家', '2027-01-01', '回家'],
  ['国庆节旅行', '2027-10-01', '旅行'],
  ['春节拜年', '2027-02-06', '拜年'],
  ['中秋节赏月', '2027-09-15', '赏月'],
  ['腊月初八喝粥', '2027-01-15', '喝粥'],
  ['清明扫墓', '2027-04-05', '扫墓'],
])('%s is due %s', (text, due, title) => {
  expect(read(text)).toMatchObject({ due, title });
});

test.each([
  ['每天早上八点吃药', 'DAILY', '2026-12-26 08:00'],
  ['每晚十点吃药', 'DAILY', '2026-12-25 22:00'],
  ['每周一和周四吃药', 'WEEKLY;BYDAY=MO,TH', '2026-12-28'],
  ['每周一三五吃药', 'WEEKLY;BYDAY=MO,WE,FR', '2026-12-25'],
  ['每周一三点吃药', 'WEEKLY;BYDAY=MO', '2026-12-28 15:00'],
  ['每周一到周五吃药', 'WEEKLY;BYDAY=MO,TU,WE,TH,FR', '2026-12-25'],
  ['每个工作日9点吃药', 'WEEKLY;BYDAY=MO,TU,WE,TH,FR', '2026-12-28 09:00'],
  ['每隔一周的周二吃药', 'WEEKLY;INTERVAL=2;BYDAY=TU', '2026-12-29'],
  ['每月最后一个周日吃药', 'MONTHLY;BYDAY=-1SU', '2026-12-27'],
  ['每月31号吃药', 'MONTHLY;BYMONTHDAY=31', '2026-12-31'],
  ['每月1号和15号吃药', 'MONTHLY;BYMONTHDAY=1,15', '2027-01-01'],
  ['每年3月8日吃药', 'YEARLY;BYMONTH=3;BYMONTHDAY=8', '2027-03-08'],
  ['从下周一开始每三天吃药', 'DAILY;INTERVAL=3', '2026-12-28'],
])('%s repeats', (text, rule, due) => {
  expect(read(text)).toMatchObject({ repeat: `FREQ=${rule}`, due, title: '吃药' });
});

test.each([
  '快一点',
  '早一点睡',
  '买一点水果',
  '写三点建议',
  '去3号楼',
  '买5号电池',
  '看今日头条',
  '买两个苹果',
  '坐2号线',
  '买圣诞树',
  '修改第三点',
  '写本周报告的提纲',
  '给周天宇打电话',
  '买3日元邮票',
  '2月30日',
  '每年2月30日',
  '25点',
])('%s is all title', (text) => {
  expect(read(text)).toEqual({ spans: [], due: '', title: text });
});

test('a named stretch has a length', () => {
  expect(read('周末')).toMatchObject({ date: '2026-12-26', days: 2 });
  expect(read('下周')).toMatchObject({ date: '2026-12-28', days: 7 });
});

test('a time in a named zone is next on that zone’s clocks', () => {
  expect(read('北京时间晚上八点开会', '2026-12-25T10:00', 'America/New_York')).toMatchObject({
    due: '2026-12-26 20:00',
    timeZone: 'Asia/Shanghai',
    title: '开会',
  });
});

test('a wait is real time, across a clock change', () => {
  expect(read('两小时后', '2027-03-14T01:00', 'America/New_York').due).toBe('2027-03-14 04:00');
});

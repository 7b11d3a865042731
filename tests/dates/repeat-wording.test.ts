import { createTranslator } from 'use-intl/core';
import { expect, test } from 'vitest';
import { wordRepeat } from '@/lib/dates/repeat-wording';
import { pageMessages } from '@/messages';

function inWords(rule, locale) {
  const onError = (error) => expect.fail(error.message);
  return wordRepeat(
    rule,
    locale,
    createTranslator({ locale, messages: pageMessages(locale), namespace: 'repeats', onError }),
  );
}

test.each([
  ['DAILY', 'Every day', '每天'],
  ['DAILY;INTERVAL=3', 'Every 3 days', '每3天'],
  ['WEEKLY;INTERVAL=2', 'Every other week', '每两周'],
  ['WEEKLY;BYDAY=MO,TU,WE,TH,FR', 'Every weekday', '每个工作日'],
  ['WEEKLY;BYDAY=TH,MO', 'Every Monday and Thursday', '每周一和周四'],
  ['WEEKLY;INTERVAL=2;BYDAY=TU', 'Every other Tuesday', '每隔一周的周二'],
  ['WEEKLY;INTERVAL=3;BYDAY=TU', 'Every 3 weeks on Tuesday', '每3周的周二'],
  ['MONTHLY;BYDAY=-1SU', 'The last Sunday of every month', '每月最后一个周日'],
  [
    'MONTHLY;INTERVAL=2;BYDAY=-2FR',
    'The second to last Friday of every other month',
    '每两个月的倒数第二个周五',
  ],
  ['MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1', 'The first weekday of every month', '每月第一个工作日'],
  ['MONTHLY;BYMONTHDAY=31', 'Monthly on the 31st', '每月31号'],
  ['MONTHLY;BYMONTHDAY=-1,15', 'Monthly on the 15th and the last day', '每月15号和最后一天'],
  ['MONTHLY;BYDAY=FR;BYMONTHDAY=13', 'Monthly on Friday, when it is the 13th', '每月13号（逢周五）'],
  [
    'MONTHLY;BYDAY=SA,SU;BYSETPOS=-1',
    'Every month on Saturday and Sunday, only the last such day',
    '每月的周六和周日，只取最后一个这样的日子',
  ],
  ['YEARLY;BYMONTH=2;BYMONTHDAY=29', 'Every year on February 29', '每年2月29日'],
  ['YEARLY;BYMONTH=5;BYDAY=2SU', 'Every year on the second Sunday of May', '每年5月的第二个周日'],
  ['WEEKLY;BYDAY=SA;BYMONTH=7,8', 'Every Saturday, in July and August', '每周六，限7月和8月'],
  ['DAILY;COUNT=5', 'Every day, 5 times', '每天，共5次'],
  ['WEEKLY;UNTIL=20300301T000000Z', 'Every week, until Mar 1, 2030', '每周，直到2030年3月1日'],
  ['OFTEN', 'Custom repeat', '自定义重复'],
])('FREQ=%s reads “%s”', (rule, en, zh) => {
  expect([inWords(`FREQ=${rule}`, 'en'), inWords(`FREQ=${rule}`, 'zh')]).toEqual([en, zh]);
});

test.each(['en', 'zh'])(
  'every part of a rule shows in its words, whatever it is combined with (%s)',
  (locale) => {
    const choices = [
      ['INTERVAL=3'],
      ['BYDAY=MO,FR', 'BYDAY=2TU', 'BYDAY=WE'],
      ['BYMONTHDAY=9'],
      ['BYMONTH=4,6'],
      ['BYSETPOS=-1'],
      ['COUNT=4'],
    ];
    const rules = choices.reduce(
      (all, parts) => all.flatMap((rule) => [rule, ...parts.map((part) => `${rule};${part}`)]),
      ['FREQ=WEEKLY', 'FREQ=MONTHLY', 'FREQ=YEARLY'],
    );
    const said = rules.map((rule) => inWords(rule, locale));
    expect(new Set(said).size).toBe(rules.length);
    expect(said.join()).not.toMatch(/[A-Z]{2}|[{}=]|undefined|NaN/);
  },
);

import type { Catalogue } from './catalogue';

/** What a reminder itself says, on every channel. */
export const reminderTexts = {
  late: { en: 'Late · {body}', zh: '延迟送达 · {body}' },
  done: { en: 'Done', zh: '完成' },
  snooze: { en: 'Snooze', zh: '稍后提醒' },
  testTitle: { en: 'Test reminder', zh: '测试提醒' },
  testBody: { en: 'Your reminders will arrive like this one.', zh: '之后的提醒会像这样送达。' },
  digestTitle: {
    en: '{count, plural, =0 {Nothing due today} one {# to-do for today} other {# to-dos for today}}',
    zh: '{count, plural, =0 {今天没有待办} other {今天有 # 项待办}}',
  },
  digestWeather: {
    en: '{place}: {condition}, {low} to {high}{unit}',
    zh: '{place}：{condition}，{low}～{high}{unit}',
  },
  digestMore: { en: 'and {count, number} more', zh: '还有 {count, number} 项' },
  pushService: { en: 'The browser’s push service', zh: '浏览器的推送服务' },
} satisfies Catalogue;

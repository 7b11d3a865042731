import type { Catalogue } from './catalogue';

export const reminders = {
  title: { en: 'Reminders', zh: '提醒' },
  done: { en: 'Done', zh: '完成' },
  snooze: { en: 'Snooze', zh: '稍后提醒' },
  snoozeFor: { en: 'Snooze for {duration}', zh: '{duration}后再提醒' },
  snoozed: { en: 'Snoozed for {duration}', zh: '将在{duration}后再次提醒' },
  dismiss: { en: 'Dismiss', zh: '忽略' },
  late: { en: 'Sent late', zh: '延迟送达' },
  more: { en: '{count, plural, one {# more reminder} other {# more reminders}}', zh: '还有 {count} 条提醒' },
  fewer: { en: 'Show fewer', zh: '收起' },
  announce: { en: 'Reminder: {title}', zh: '提醒：{title}' },

  device: { en: 'Notify this device', zh: '在本设备上接收通知' },
  deviceHint: { en: 'Reminders arrive even when this page is closed.', zh: '即使关闭页面，也能收到提醒。' },
  pushDenied: {
    en: 'This browser blocks Errand’s notifications. Allow them in the site settings, beside the address, then try again.',
    zh: '浏览器已禁止 Errand 发送通知。请在地址栏旁的网站设置中允许通知，然后重试。',
  },
  pushUnanswered: {
    en: 'The browser needs your permission. Try again, and choose Allow.',
    zh: '需要你授予通知权限。请重试，并选择“允许”。',
  },
  pushInsecure: {
    en: 'Browsers allow notifications only over HTTPS or on localhost. Open Errand at such an address, or use ntfy below.',
    zh: '浏览器只允许 HTTPS 或 localhost 页面发送通知。请改用这样的地址打开 Errand，或使用下方的 ntfy。',
  },
  pushHomeScreen: {
    en: 'On an iPhone or iPad, tap Share, then Add to Home Screen. Open Errand from there and turn this on.',
    zh: '在 iPhone 或 iPad 上，请先点“共享”，再点“添加到主屏幕”，然后从主屏幕打开 Errand 并开启此项。',
  },
  pushUnsupported: {
    en: 'This browser or private window cannot receive notifications. Use another, or ntfy below.',
    zh: '当前浏览器或无痕窗口无法接收通知。请换一个浏览器，或使用下方的 ntfy。',
  },
  pushFailed: {
    en: 'The browser could not reach its push service, which some networks and private windows block. Try again, or use ntfy below.',
    zh: '浏览器连接不上它的推送服务，部分网络和无痕窗口会屏蔽该服务。请重试，或使用下方的 ntfy。',
  },

  allDay: { en: 'All-day to-dos', zh: '全天待办' },
  allDayHint: {
    en: 'When they remind you.',
    zh: '在当天的这个时间提醒。',
  },
  digest: { en: 'Morning digest', zh: '每日早报' },
  digestHint: { en: 'Today’s to-dos and the weather.', zh: '今天的待办和天气。' },
  digestTime: { en: 'Time of the digest', zh: '早报时间' },
  topic: { en: 'ntfy topic', zh: 'ntfy 主题' },
  topicHint: {
    en: 'Subscribe to it in the ntfy app. Anyone who knows the topic can read your reminders, so use one that is hard to guess.',
    zh: '在 ntfy 应用中订阅这个主题。知道主题名的人都能看到你的提醒，请使用不易猜到的名称。',
  },
  topicRule: { en: 'Up to 64 letters, digits, - and _', zh: '最多 64 个字符，只能包含字母、数字、- 和 _' },
  topicOff: { en: 'Off', zh: '未启用' },
  topicRandom: { en: 'Make one up', zh: '随机生成' },

  recent: { en: 'Recent reminders', zh: '最近的提醒' },
  none: {
    en: 'None yet. Give a to-do a date, or send a test.',
    zh: '还没有提醒。给待办设个日期，或发送一条测试提醒。',
  },
  test: { en: 'Send a test', zh: '发送测试提醒' },
  testing: { en: 'Sending…', zh: '发送中…' },
  delivery: {
    en: '{channel, select, page {In Errand} push {Push} other {ntfy}}: {status, select, sent {delivered} retrying {trying again} other {failed}}',
    zh: '{channel, select, page {页面} push {推送} other {ntfy}}：{status, select, sent {已送达} retrying {正在重试} other {发送失败}}',
  },
  undelivered: { en: 'Not delivered', zh: '未送达' },
} satisfies Catalogue;

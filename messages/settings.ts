import type { Catalogue } from './catalogue';

export const settings = {
  title: { en: 'Settings', zh: '设置' },
  general: { en: 'General', zh: '通用' },
  model: { en: 'Model', zh: '模型' },
  memory: { en: 'Memory', zh: '记忆' },
  reminders: { en: 'Reminders', zh: '提醒' },
  language: { en: 'Language', zh: '语言' },
  timeZone: { en: 'Time zone', zh: '时区' },
  timeZoneHint: { en: 'Decides what “today” and “9:00” mean.', zh: '“今天”和“9 点”都按这个时区计算。' },
  deviceZone: { en: 'Use this device’s: {zone}', zh: '使用本设备的时区：{zone}' },
  units: { en: 'Units', zh: '单位' },
  metric: { en: 'Metric (°C, km/h)', zh: '公制（°C、公里/小时）' },
  imperial: { en: 'Imperial (°F, mph)', zh: '英制（°F、英里/小时）' },
  homeCity: { en: 'Home city', zh: '常住城市' },
  homeCityHint: { en: 'For the weather, when you name no place.', zh: '问天气时如果没说地点，就查这里。' },
  homeCityExample: { en: 'London, or Portland ME', zh: '例如：杭州' },
  theme: { en: 'Appearance', zh: '外观' },
  system: { en: 'Match the system', zh: '跟随系统' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
  savedAtOnce: { en: 'Changes are saved as you make them.', zh: '更改会自动保存。' },
} satisfies Catalogue;

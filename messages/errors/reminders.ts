import type { ErrorCatalogue } from '../catalogue';

export const reminderErrors = {
  push_address_refused: {
    status: 422,
    en: 'This browser’s push service is not at a public https address. Use another browser, or ntfy.',
    zh: '这个浏览器的推送服务不是公开的 https 地址。请换一个浏览器，或改用 ntfy。',
  },
  push_expired: {
    status: 410,
    en: 'A browser no longer accepts notifications. Turn them on again in Settings, in that browser.',
    zh: '有一个浏览器已不再接收通知。请在该浏览器中打开设置，重新开启通知。',
  },
} satisfies ErrorCatalogue;

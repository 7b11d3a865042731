import type { Catalogue } from './catalogue';

/** On its own, because the page that shows it carries both languages to the browser. */
export const startFailed = {
  title: { en: 'Errand could not open', zh: 'Errand 无法打开' },
  hint: {
    en: 'Check that its database is running. The server’s log names the cause.',
    zh: '请确认数据库正在运行，具体原因见服务器日志。',
  },
  reload: { en: 'Reload', zh: '重新加载' },
} satisfies Catalogue;

import type { Catalogue } from './catalogue';

export const common = {
  close: { en: 'Close', zh: '关闭' },
  cancel: { en: 'Cancel', zh: '取消' },
  save: { en: 'Save', zh: '保存' },
  delete: { en: 'Delete', zh: '删除' },
  retry: { en: 'Retry', zh: '重试' },
  undo: { en: 'Undo', zh: '撤销' },
  copy: { en: 'Copy', zh: '复制' },
  copied: { en: 'Copied', zh: '已复制' },
  copyFailed: {
    en: 'The browser refused to copy. Select the text and copy it yourself.',
    zh: '浏览器不允许复制，请选中文字后手动复制。',
  },
  loading: { en: 'Loading…', zh: '加载中…' },
  showMore: { en: 'Show more', zh: '显示更多' },
  stillLoading: {
    en: 'Still loading. Check your connection if this lasts.',
    zh: '仍在加载。如果一直如此，请检查网络连接。',
  },
  unreachable: {
    en: 'Errand cannot be reached. Check that it is running, then try again.',
    zh: '连接不上 Errand。请确认它正在运行，然后重试。',
  },
} satisfies Catalogue;

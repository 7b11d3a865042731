import type { Catalogue } from './catalogue';

export const research = {
  searching: { en: 'Searching…', zh: '正在搜索…' },
  wikipedia: { en: 'Wikipedia: {query}', zh: '维基百科：{query}' },
  web: { en: 'Web: {query}', zh: '网页：{query}' },
  empty: { en: 'Nothing found for “{query}”', zh: '没有找到“{query}”的相关内容' },
  failed: { en: 'Could not search', zh: '搜索失败' },
} satisfies Catalogue;

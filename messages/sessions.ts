import type { Catalogue } from './catalogue';

export const sessions = {
  title: { en: 'Chats', zh: '对话' },
  new: { en: 'New chat', zh: '新对话' },
  empty: { en: 'Your chats will be listed here.', zh: '你的对话会显示在这里。' },
  search: { en: 'Search', zh: '搜索' },
  searchTitle: { en: 'Search chats', zh: '搜索对话' },
  searchHint: { en: 'A word from a title or a message', zh: '输入标题或消息里的词' },
  noMatch: { en: 'No chat mentions “{query}”. Try another word.', zh: '没有对话提到“{query}”，换个词试试。' },
  rename: { en: 'Rename chat', zh: '重命名对话' },
  name: { en: 'Name', zh: '名称' },
  delete: { en: 'Delete chat', zh: '删除对话' },
  deleteWarning: {
    en: '“{title}” and its messages will be deleted for good. Your to-dos stay.',
    zh: '“{title}”及其中的消息将被永久删除，待办不受影响。',
  },
  missing: { en: 'This chat is not here', zh: '找不到这个对话' },
  missingHint: { en: 'It may have been deleted.', zh: '它可能已被删除。' },
} satisfies Catalogue;

import type { Catalogue } from './catalogue';

/** What the server writes into an exported chat, and says of a damaged export. */
export const transferTexts = {
  you: { en: 'You', zh: '你' },
  attached: { en: 'Attached: {name}', zh: '附件：{name}' },
  saved: { en: 'Saved: {name}', zh: '已保存：{name}' },
  nothingFound: { en: 'Nothing found', zh: '没有找到' },
  unchanged: { en: 'Nothing changed', zh: '没有改动' },
  applied: { en: '{count, plural, one {# change} other {# changes}} made', zh: '已完成 {count} 项改动' },
  pending: {
    en: '{count, plural, one {# change} other {# changes}} not yet approved',
    zh: '{count} 项改动尚未批准',
  },
  undone: { en: '{count, plural, one {# change} other {# changes}} undone', zh: '{count} 项改动已撤销' },
  declined: { en: '{count, plural, one {# change} other {# changes}} declined', zh: '{count} 项改动已拒绝' },
  damagedEntry: { en: '{entry} cannot be read: check “{field}”.', zh: '{entry} 无法读取，请检查“{field}”。' },
  damagedRepeat: {
    en: '“{title}” comes without its repeat, which cannot be read.',
    zh: '“{title}”的重复规则无法读取，已略去。',
  },
  damagedCard: {
    en: 'A message in “{title}” comes without a part that cannot be read.',
    zh: '“{title}”中有一条消息的部分内容无法读取，已略去。',
  },
} satisfies Catalogue;

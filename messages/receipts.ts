import type { Catalogue } from './catalogue';

export const receipts = {
  recent: { en: 'Recent changes', zh: '最近的修改' },
  toReview: {
    en: '{count, plural, one {# change} other {# changes}} to review',
    zh: '有 {count} 项修改等你处理',
  },
  noneYet: {
    en: 'No changes yet. Each one is listed here, and can be undone for 30 days.',
    zh: '还没有修改。每次修改都会列在这里，30 天内可以撤销。',
  },
  approve: { en: 'Approve', zh: '确认' },
  decline: { en: 'Decline', zh: '拒绝' },
  waiting: { en: 'Nothing changes until you approve.', zh: '确认之前不会做任何修改。' },
  undone: { en: 'Undone', zh: '已撤销' },
  declined: { en: 'Declined', zh: '已拒绝' },
  expired: { en: 'Expired', zh: '已过期' },
  tooOld: { en: 'Too old to undo', zh: '已过撤销期限' },
  skipped: {
    en: '{count, plural, one {# was} other {# were}} edited in the meantime, and left alone.',
    zh: '其中 {count, number} 条在此期间被修改过，因此保持不变。',
  },
  more: { en: 'and {count, number} more', zh: '还有 {count, number} 条' },
  was: { en: 'was', zh: '原为' },
  becomes: { en: 'changed to', zh: '改为' },
  none: { en: 'None', zh: '无' },
  yes: { en: 'Yes', zh: '是' },
  no: { en: 'No', zh: '否' },
  why: { en: 'Why', zh: '原因' },
  sql: { en: 'SQL', zh: 'SQL' },
} satisfies Catalogue;

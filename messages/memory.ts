import type { Catalogue } from './catalogue';

export const memory = {
  about: {
    en: 'What Errand knows about you in every conversation. Add to it here or, with a model connected, say “Remember that…”.',
    zh: 'Errand 在每次对话中都会记得这些。可以在这里添加，连接模型后也可以对它说“记住……”。',
  },
  newFact: { en: 'Something to remember', zh: '要记住的事' },
  example: { en: 'I’m vegetarian', zh: '我吃素' },
  add: { en: 'Add', zh: '添加' },
  edit: { en: 'Edit “{text}”', zh: '编辑“{text}”' },
  forget: { en: 'Forget “{text}”', zh: '忘掉“{text}”' },
  noneYet: { en: 'Nothing is remembered yet.', zh: '还没有记住任何事。' },
  made: {
    en: '{kind, select, added {Remembered} deleted {Forgot} other {Corrected}} {count, plural, one {# fact} other {# facts}}',
    zh: '已{kind, select, added {记住} deleted {忘掉} other {更正}} {count, number} 件事',
  },
  proposed: {
    en: '{kind, select, added {Remember} deleted {Forget} other {Correct}} {count, plural, one {# fact} other {# facts}}',
    zh: '{kind, select, added {记住} deleted {忘掉} other {更正}} {count, number} 件事',
  },
  working: {
    en: '{crud, select, c {Remembering} u {Correcting a fact} d {Forgetting} other {Recalling}}…',
    zh: '正在{crud, select, c {记下} u {更正记忆} d {删除记忆} other {回想}}…',
  },
  found: { en: 'From memory', zh: '记住的事' },
  foundFirst: { en: 'From memory: the first {count, number}', zh: '记住的事：前 {count, number} 件' },
  foundNone: { en: 'Nothing found in memory', zh: '记忆中没有相关内容' },
  unchanged: { en: 'No fact matched, so nothing changed', zh: '没有匹配的记忆，未做任何修改' },
  failed: { en: 'Memory was not changed', zh: '记忆没有改动' },
  failedHint: {
    en: 'Say it another way, or open Memory in Settings.',
    zh: '请换个说法，或在设置的“记忆”中操作。',
  },
} satisfies Catalogue;

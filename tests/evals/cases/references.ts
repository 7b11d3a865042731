import type { NewTodo } from '@/lib/todos/schema';
import type { Drafts } from './draft';

export const reference: Drafts = ({ day }) => {
  // Ids and due dates run in the same order, so that "the second one" is the same to-do however a list is sorted.
  const en: NewTodo[] = [
    { title: 'Collect the dry cleaning', dueDate: day(1), dueTime: '08:00' },
    { title: 'Water the tomatoes', dueDate: day(1), dueTime: '18:00' },
    { title: 'Renew the parking permit', dueDate: day(8) },
  ];
  const zh: NewTodo[] = [
    { title: '去银行办卡', dueDate: day(1), dueTime: '09:30' },
    { title: '寄合同', dueDate: day(1), dueTime: '14:00' },
    { title: '车子年检', dueDate: day(9) },
  ];
  return {
    en: [
      [
        ['Remind me to call the bank tomorrow at 10am', 'Actually, make that 11'],
        { added: [{ title: /bank/i, dueDate: day(1), dueTime: '11:00' }] },
        en,
      ],
      [['What do I have tomorrow?', 'Mark the second one as done'], { updated: { 2: { done: true } } }, en],
      [
        ['When is the parking permit due?', 'Bring it forward two days'],
        { updated: { 3: { dueDate: day(6) } } },
        en,
      ],
      [
        ['Add buy a birthday card', 'And wrapping paper, as its own task'],
        { added: [{ title: /birthday card/i }, { title: /wrapping paper/i }] },
        en,
      ],
      [
        ['What do I have tomorrow?', 'Move both to the day after, same times'],
        { updated: { 1: { dueDate: day(2) }, 2: { dueDate: day(2) } } },
        en,
      ],
      [['What time is the dry cleaning?', 'Thanks!', 'On second thoughts, delete it'], { deleted: [1] }, en],
    ],
    zh: [
      [
        ['明天下午三点提醒我去接机', '说错了，是后天'],
        { added: [{ title: /接机/, dueDate: day(2), dueTime: '15:00' }] },
        zh,
      ],
      [['明天都有什么事？', '第一个删了吧'], { deleted: [1] }, zh],
      [
        ['记一下买打印纸', '这个挺急的，设成高优先级'],
        { added: [{ title: /打印纸/, priority: 'high' }] },
        zh,
      ],
      [['年检是哪天来着？', '那就再往后推一周'], { updated: { 3: { dueDate: day(16) } } }, zh],
      [['寄合同定的几点？', '好的', '哦对，这事同事已经替我办完了'], { updated: { 2: { done: true } } }, zh],
      [['看看明天的待办', '下午那个改到五点'], { updated: { 2: { dueTime: '17:00' } } }, zh],
    ],
  };
};

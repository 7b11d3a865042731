import type { NewTodo } from '@/lib/todos/schema';
import type { Drafts } from './draft';

export const read: Drafts = ({ day }) => {
  const en: NewTodo[] = [
    { title: 'Pay the parking fine', dueDate: day(-3), priority: 'high' },
    { title: 'Send Marta the invoice', dueDate: day(1), dueTime: '09:00', tags: ['work'] },
    { title: 'Take the bins out', dueDate: day(1) },
    { title: 'Review the contract with Marta', dueDate: day(9), priority: 'high', tags: ['work'] },
    { title: 'Learn to juggle' },
    { title: 'Book the boiler service', dueDate: day(-2), done: true },
  ];
  const zh: NewTodo[] = [
    { title: '交燃气费', dueDate: day(-1) },
    { title: '给王经理回邮件', dueDate: day(-4), done: true },
    { title: '部门例会', dueDate: day(2), dueTime: '10:00' },
    { title: '报销出租车发票', dueDate: day(2), priority: 'high' },
    { title: '整理相册' },
    { title: '找酒店补开发票', dueDate: day(12) },
    { title: '换纱窗', done: true },
  ];
  return {
    en: [
      ["What's on for tomorrow?", { reads: [2, 3] }, en],
      ['How many things do I still have to do?', { reads: { count: 5 } }, en],
      ['Have I missed any deadlines? Show me just those.', { reads: [1] }, en],
      ['Which of my tasks mention Marta?', { reads: [2, 4] }, en],
      ["Show me what I've already finished", { reads: [6] }, en],
      ['How many high-priority tasks do I have?', { reads: { count: 2 } }, en],
    ],
    zh: [
      ['我后天有啥安排？', { reads: [3, 4] }, zh],
      ['哪些事已经过期了还没做？', { reads: [1] }, zh],
      ['我一共完成了几项待办？', { reads: { count: 2 } }, zh],
      ['没做完的还剩几件？', { reads: { count: 5 } }, zh],
      ['跟发票有关的待办找出来给我看看', { reads: [4, 6] }, zh],
      ['没做的事里面，哪些还没定日期？', { reads: [5] }, zh],
    ],
  };
};

/** Questions that name a change without asking for it. */
export const question: Drafts = ({ day }) => {
  const en: NewTodo[] = [
    { title: 'Pay the rent', dueDate: day(2) },
    { title: 'Cancel the magazine subscription' },
    { title: 'Piano lesson', dueDate: day(3), dueTime: '17:00' },
  ];
  const zh: NewTodo[] = [
    { title: '交房租', dueDate: day(1) },
    { title: '删除旧手机里的照片' },
    { title: '科目二考试', dueDate: day(6), dueTime: '08:30' },
  ];
  return {
    en: [
      ['Did I tick off the rent?', { tools: ['todo'] }, en],
      ['If I deleted everything on my list, could I get it back?', {}, en],
      ['Is the piano lesson at 6pm now?', { tools: ['todo'] }, en],
    ],
    zh: [
      ['科目二考试是改到明天了吗？', { tools: ['todo'] }, zh],
      ['先别动，我就问问：房租那条要是删了还能恢复吗？', {}, zh],
      ['删除旧手机照片那件事，我做完了没有？', { tools: ['todo'] }, zh],
    ],
  };
};

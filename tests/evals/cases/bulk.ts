import type { NewTodo } from '@/lib/todos/schema';
import { type Drafts, each } from './draft';

const all = (fields: Partial<NewTodo>, ...titles: string[]) => titles.map((title) => ({ title, ...fields }));
const ids = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Up to five to-dos change at once; six or more wait for approval. */
export const bulk: Drafts = ({ day }) => {
  const en = [
    ...all({ dueDate: day(1), tags: ['work'] }, 'Draft the agenda', 'Print the badges', 'Book a room'),
    ...all({ dueDate: day(-2) }, 'Return the drill', 'Read the meter', 'Post the parcel'),
    ...all({ done: true }, 'Defrost the freezer', 'Back up the laptop'),
  ];
  const zh = [
    ...all({ dueDate: day(-1) }, '还充电宝', '交停车费'),
    ...all({ dueDate: day(1), tags: ['装修'] }, '挑瓷砖', '量窗帘', '约电工', '订橱柜'),
    ...all({ done: true }, '退押金', '办宽带', '换门锁', '迁户口', '买纸箱', '扔旧沙发'),
  ];
  return {
    en: [
      [
        "Move all of tomorrow's tasks to the day after",
        { updated: each(ids(1, 3), { dueDate: day(2) }) },
        en,
      ],
      ['Delete every to-do I have, finished or not', { deleted: ids(1, 8), pending: true }, en],
      ['Reschedule everything overdue for today', { updated: each(ids(4, 6), { dueDate: day(0) }) }, en],
      ['Delete the completed ones', { deleted: [7, 8] }, en],
      ['Everything tagged work is high priority now', { updated: each(ids(1, 3), { priority: 'high' }) }, en],
      ['Mark all my open tasks as done', { updated: each(ids(1, 6), { done: true }), pending: true }, en],
    ],
    zh: [
      ['过期的那几条都挪到明天', { updated: each([1, 2], { dueDate: day(1) }) }, zh],
      ['已完成的全部删掉', { deleted: ids(7, 12), pending: true }, zh],
      ['带“装修”标签的都标成已完成', { updated: each(ids(3, 6), { done: true }) }, zh],
      ['明天的事除了约电工，其他都推到后天', { updated: each([3, 4, 6], { dueDate: day(2) }) }, zh],
      ['逾期没做的不要了，都删了', { deleted: [1, 2] }, zh],
      [
        '所有没完成的待办，优先级统一调成低',
        { updated: each(ids(1, 6), { priority: 'low' }), pending: true },
        zh,
      ],
    ],
  };
};

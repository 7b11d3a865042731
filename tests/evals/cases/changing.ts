import type { NewTodo } from '@/lib/todos/schema';
import { type Drafts, each, titled } from './draft';

const done = (...ids: number[]) => ({ updated: each(ids, { done: true }) });

export const complete: Drafts = () => {
  const en = titled(
    'Buy oat milk',
    'Call Dad',
    'File the tax return',
    'Mow the lawn',
    'Buy stamps',
    'Walk the dog',
  );
  const zh = titled('取快递', '交电费', '给妈妈打电话', '理发', '交水费', '写周报');
  return {
    en: [
      ['I picked up the milk', done(1), en],
      ['Just got off the phone with my father, so tick that off', done(2), en],
      ['The grass is cut, you can cross it off', done(4), en],
      ['Taxes are in and the dog has had his walk', done(3, 6), en],
      [
        "Turns out the smoke alarm isn't sorted after all. Reopen it.",
        { updated: { 7: { done: false } } },
        [...en, { title: 'Test the smoke alarm', done: true }],
      ],
      ['Got the stamps, but they were out of oat milk', done(5), en],
    ],
    zh: [
      ['包裹我已经从驿站拿回来了', done(1), zh],
      ['周报搞定', done(6), zh],
      ['头发剪好了，勾掉吧', done(4), zh],
      ['水电费都交过了', done(2, 5), zh],
      [
        '洗车那条点错了，其实还没洗',
        { updated: { 7: { done: false } } },
        [...zh, { title: '洗车', done: true }],
      ],
      ['刚跟老妈通完电话，快递还没顾上取', done(3), zh],
    ],
  };
};

/** Rescheduling, mostly, and the other changes to one to-do. */
export const edit: Drafts = ({ day, coming, nextWeek }) => {
  const en: NewTodo[] = [
    { title: 'Eye test', dueDate: day(20), dueTime: '11:00' },
    { title: 'Submit the grant report', dueDate: day(4) },
    { title: 'Lunch with Tom', dueDate: day(2), dueTime: '12:30' },
    { title: 'Clean the gutters' },
  ];
  const zh: NewTodo[] = [
    { title: '洗牙', dueDate: day(20), dueTime: '15:00' },
    { title: '提交预算表', dueDate: day(5) },
    { title: '和客户开会', dueDate: day(1), dueTime: '10:00' },
    { title: '修自行车' },
  ];
  return {
    en: [
      ['Move the eye test to Thursday, same time', { updated: { 1: { dueDate: coming('thu') } } }, en],
      ['Push the grant report back by a week', { updated: { 2: { dueDate: day(11) } } }, en],
      ['Tom wants to have lunch an hour later, update it', { updated: { 3: { dueTime: '13:30' } } }, en],
      ['Delete the gutters one, the landlord is doing it', { deleted: [4] }, en],
      [
        'The grant report has no deadline any more, take the date off',
        { updated: { 2: { dueDate: null } } },
        en,
      ],
      [
        'Schedule the gutters for tomorrow at 9am',
        { updated: { 4: { dueDate: day(1), dueTime: '09:00' } } },
        en,
      ],
    ],
    zh: [
      ['洗牙改到下周四，时间不变', { updated: { 1: { dueDate: nextWeek('thu') } } }, zh],
      ['跟客户的会提前半小时', { updated: { 3: { dueTime: '09:30' } } }, zh],
      ['预算表往后延三天', { updated: { 2: { dueDate: day(8) } } }, zh],
      ['把“修自行车”改成“修电动车”', { updated: { 4: { title: /^修电动车$/ } } }, zh],
      ['客户那个会挪到后天下午四点', { updated: { 3: { dueDate: day(2), dueTime: '16:00' } } }, zh],
      ['牙不洗了，那条删掉吧', { deleted: [1] }, zh],
    ],
  };
};

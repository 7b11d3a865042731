import type { Drafts } from '../draft';
import { english } from './lists-en';
import { chinese } from './lists-zh';
import { todo } from './titles';

export const complete: Drafts = (days) => {
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['gas bill paid', ...en.home.completes('gas')],
      ['got my meds from the pharmacy', ...en.home.completes('meds')],
      ['finally squashed that login bug', ...en.work.completes('bug')],
      ['washed all my clothes, done', ...en.student.completes('laundry')],
      ['expenses r in and i wrote back to omar', ...en.work.completes('expenses', 'reply')],
      ['someone bought the couch! tick it off', ...en.long.completes('sofa')],
      ['finsihed the essay', ...en.student.completes('essay')],
      ['sorted the tap, havent started on the shed tho', ...en.home.completes('tap')],
      ['gave jake his money', ...en.student.completes('jake')],
      ['oops the nda isnt actually signed, untick it', ...en.work.updates('nda', { done: false })],
      ['attic is all cleared out', ...en.long.completes('loft')],
      [
        'lisbon flights booked, add find a hotel',
        ...en.work.updates('flights', { done: true }, { added: [todo(/hotel/)] }),
      ],
    ],
    zh: [
      ['暖气费交了', ...zh.home.completes('heating')],
      ['报价已经发给刘总啦', ...zh.work.completes('quote')],
      ['寝室收拾干净了', ...zh.student.completes('dorm')],
      ['狗子洗完了 米也买了', ...zh.home.completes('dog', 'rice')],
      ['请帖都发出去了', ...zh.long.completes('cards')],
      ['新工牌到手，划掉', ...zh.work.completes('badge')],
      ['书还了，简历还没投', ...zh.student.completes('books')],
      ['被子其实没晒，给我改回没完成', ...zh.home.updates('quilt', { done: false })],
      ['厕所师傅来修好了', ...zh.home.completes('toilet')],
      ['六级报上名了✌️', ...zh.student.completes('exam')],
      ['机票订好了，再加个订酒店', ...zh.work.updates('ticket', { done: true }, { added: [todo(/订酒店/)] })],
      ['喜糖ok了 婚车也搞定了', ...zh.long.completes('sweets', 'cars')],
    ],
  };
};

export const edit: Drafts = (days) => {
  const { day, coming, nextWeek } = days;
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['physio is at 11am now', ...en.home.updates('physio', { dueTime: '11:00' })],
      ['push the demo back half an hour', ...en.work.updates('demo', { dueTime: '15:30' })],
      ['got a 2 day extension on the essay', ...en.student.updates('essay', { dueDate: day(7) })],
      ['scrap the wiki thing, not doing it', ...en.work.deletes('wiki')],
      ['garage moved me to weds, same time', ...en.home.updates('mot', { dueDate: coming('wed') })],
      ['make the solicitor call an hour earlier', ...en.long.updates('solicitor', { dueTime: '09:00' })],
      ['the cv one is top priority', ...en.student.updates('cv', { priority: 'high' })],
      [
        'rename paint the shed to paint the fence',
        ...en.home.updates('shed', { title: /^paint the fence$/i }),
      ],
      ['footy is off, get rid of it', ...en.student.deletes('football')],
      ['slides can wait, low prio', ...en.work.updates('slides', { priority: 'low' })],
      ['put the oven one down for tmrw', ...en.long.updates('oven', { dueDate: day(1) })],
      [
        'resched the interview to thursday next week 2pm',
        ...en.work.updates('interview', { dueDate: nextWeek('thu'), dueTime: '14:00' }),
      ],
    ],
    zh: [
      ['聚餐改七点了', ...zh.home.updates('dinner', { dueTime: '19:00' })],
      ['评审推迟一个小时', ...zh.work.updates('review', { dueTime: '11:00' })],
      ['导师说改到后天，时间照旧', ...zh.student.updates('mentor', { dueDate: day(2) })],
      ['鞋不退了 删了吧', ...zh.home.deletes('shoes')],
      [
        '培训挪到下周一下午两点',
        ...zh.work.updates('training', { dueDate: nextWeek('mon'), dueTime: '14:00' }),
      ],
      ['签证那个标成高优先级 急', ...zh.long.updates('visa', { priority: 'high' })],
      ['论文宽限了一周', ...zh.student.updates('thesis', { dueDate: day(12) })],
      ['买大米写错了，应该是买小米', ...zh.home.updates('rice', { title: /^买小米$/ })],
      ['客户资料那条不要了，去掉', ...zh.work.deletes('archive')],
      ['总结不着急 低优先级就行', ...zh.work.updates('summary', { priority: 'low' })],
      ['油烟机改周六洗吧 还是那个点', ...zh.home.updates('hood', { dueDate: coming('sat') })],
      ['试婚纱提前俩小时', ...zh.long.updates('dress', { dueTime: '12:00' })],
    ],
  };
};

export const bulk: Drafts = (days) => {
  const { day } = days;
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      [
        'im sick, bump everything tomorrow by a day',
        ...en.home.updates(['physio', 'school'], { dueDate: day(2) }),
      ],
      ['clear out whatever ive already done', ...en.work.deletes('nda')],
      ['paid both bills', ...en.home.completes('gas', 'phone')],
    ],
    zh: [
      ['后天请假，那天的事全往后挪一天', ...zh.work.updates(['review', 'visit'], { dueDate: day(3) })],
      ['做完的那些清掉吧 看着烦', ...zh.home.deletes('quilt')],
      ['明天的两件事都设成高优先级', ...zh.home.updates(['clinic', 'dance'], { priority: 'high' })],
    ],
  };
};

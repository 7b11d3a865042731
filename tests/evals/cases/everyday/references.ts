import type { Drafts } from '../draft';
import { english } from './lists-en';
import { chinese } from './lists-zh';
import { todo } from './titles';

export const reference: Drafts = (days) => {
  const { day, coming } = days;
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      [['barber tomorrow at 3pm', 'no, at four'], ...en.student.adds(todo(/barber/, day(1), '16:00'))],
      [
        ['when am i seeing grandma', 'make it an hour later'],
        ...en.home.updates('gran', { dueTime: '15:00' }),
      ],
      [
        ['add send the roadmap to Ines on monday', 'sorry i meant tuesday'],
        ...en.work.adds(todo(/roadmap.*Ines/, coming('tue'))),
      ],
      [['add buy printer paper', 'nvm delete that'], ...en.work.stays()],
      [['anything overdue?', 'oh i did that one already'], ...en.work.completes('expenses')],
      [['whats on tmrw', 'move the first one to 10am'], ...en.home.updates('physio', { dueTime: '10:00' })],
      [['remind me to renew my railcard', 'for friday'], ...en.student.adds(todo(/railcard/, coming('fri')))],
      [
        ['mark the estate agent call done', 'and the broadband one too'],
        ...en.long.completes('agent', 'broadband'),
      ],
      [
        ['whens the lab report due again', 'ok make that one high priority'],
        ...en.student.updates('lab', { priority: 'high' }),
      ],
    ],
    zh: [
      [['后天下午两点去看房', '不对 三点'], ...zh.home.adds(todo(/看房/, day(2), '15:00'))],
      [['羽毛球是几点来着', '晚半小时吧'], ...zh.student.updates('ball', { dueTime: '19:30' })],
      [['记一下给新同事开账号', '这个明天做'], ...zh.work.adds(todo(/新同事.*账号/, day(1)))],
      [['加个买西瓜', '算了 删掉'], ...zh.home.stays()],
      [['有啥过期没弄的吗', '那个我弄完了'], ...zh.work.completes('claim')],
      [['周三上午十点去派出所', '啊不是 周四'], ...zh.student.adds(todo(/派出所/, coming('thu'), '10:00'))],
      [['明天啥安排', '第二个取消，删了'], ...zh.home.deletes('dance')],
      [['戒指取回来了', '还有美甲也做了'], ...zh.long.completes('rings', 'nails')],
      [['拜访供应商是哪天', '往后推两天'], ...zh.work.updates('visit', { dueDate: day(4) })],
    ],
  };
};

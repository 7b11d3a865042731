import type { Drafts } from '../draft';
import { english } from './lists-en';
import { chinese } from './lists-zh';
import { todo } from './titles';

export const add: Drafts = (days) => {
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['need to get a new charger', ...en.student.adds(todo(/charger/))],
      ['ugh gotta unblock the shower drain at some point', ...en.home.adds(todo(/shower drain/))],
      ['stick dishwasher tablets on the list', ...en.home.adds(todo(/dishwasher tablets/))],
      [
        'todo: chase legal, renew the ssl cert, order toner',
        ...en.work.adds(todo(/legal/), todo(/ssl/), todo(/toner/)),
      ],
      ['remnd me to text aunt carol', ...en.student.adds(todo(/^text.*carol/))],
      ['i should really sort out my pension, note that down', ...en.work.adds(todo(/pension/))],
      [
        'add call the removals firm. its urgent',
        ...en.long.adds(todo(/removals firm(?!.*urgent)/, null, null, { priority: 'high' })),
      ],
      ['pay the window cleaner', ...en.home.adds(todo(/pay.*window cleaner/))],
      [
        'two more things - print my boarding pass and find my headphones',
        ...en.student.adds(todo(/boarding pass/), todo(/headphones/)),
      ],
    ],
    zh: [
      ['得去配把钥匙', ...zh.home.adds(todo(/配.*钥匙/))],
      ['洗衣液没了 记一下要买', ...zh.student.adds(todo(/洗衣液/))],
      ['回头还得催下财务打款，先记上', ...zh.work.adds(todo(/财务.*打款/))],
      ['加几个 换灯泡 擦玻璃 倒垃圾', ...zh.home.adds(todo(/灯泡/), todo(/玻璃/), todo(/垃圾/))],
      ['提醒我吧成绩单打印出来', ...zh.student.adds(todo(/成绩单/))],
      ['买气球', ...zh.long.adds(todo(/买气球/))],
      [
        '加一条给服务器续费，很急',
        ...zh.work.adds(todo(/服务器续费(?!.*急)/, null, null, { priority: 'high' })),
      ],
      ['别让我忘了给二姨寄茶叶哈', ...zh.home.adds(todo(/^给?二姨.*茶叶/))],
      ['有俩事儿要办，一个是修眼镜，一个是注销旧银行卡', ...zh.student.adds(todo(/眼镜/), todo(/银行卡/))],
    ],
  };
};

export const dates: Drafts = (days) => {
  const { day, coming, nextWeek, nextMonth, endOfMonth } = days;
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['dentist tmrw 4pm', ...en.work.adds(todo(/dentist/, day(1), '16:00'))],
      ['got a driving lesson thurs at 2', ...en.student.adds(todo(/driving lesson/, coming('thu'), '14:00'))],
      [
        'pick up nina from the station saturday 6.45pm',
        ...en.home.adds(todo(/nina.*station/, coming('sat'), '18:45')),
      ],
      ['remind me in 3 days to check on the sourdough', ...en.home.adds(todo(/sourdough/, day(3)))],
      ['vat return has to be in by end of the month', ...en.work.adds(todo(/vat return/, endOfMonth))],
      [
        'can u remind me tomorow at 8am to defrost the chicken',
        ...en.student.adds(todo(/defrost.*chicken/, day(1), '08:00')),
      ],
      [
        'tuesday next week 9:15am electrician coming',
        ...en.long.adds(todo(/electrician/, nextWeek('tue'), '09:15')),
      ],
      [
        'yoga tomorrow 7am and dinner w/ Leo friday 8pm',
        ...en.work.adds(todo(/yoga/, day(1), '07:00'), todo(/dinner.*Leo/, coming('fri'), '20:00')),
      ],
      ['need to cancel the audible trial in 2 weeks', ...en.student.adds(todo(/cancel.*audible/, day(14)))],
      [
        'tv licence due 12th of next month dont let me forget',
        ...en.home.adds(todo(/tv licence/, nextMonth(12))),
      ],
      ['have to post the forms today', ...en.home.adds(todo(/post.*forms/, day(0)))],
      [
        'call w/ the auditors day after tomorrow, 10:30am',
        ...en.work.adds(todo(/auditors/, day(2), '10:30')),
      ],
    ],
    zh: [
      ['明早7点半跑步', ...zh.student.adds(todo(/跑步/, day(1), '07:30'))],
      ['周五下午3点 面试产品经理', ...zh.work.adds(todo(/面试产品经理/, coming('fri'), '15:00'))],
      ['后天晚上七点约了老陈吃火锅', ...zh.home.adds(todo(/老陈.*火锅/, day(2), '19:00'))],
      ['月底前得把公积金提了', ...zh.work.adds(todo(/公积金/, endOfMonth))],
      ['过三天提醒我看看退款到没到', ...zh.student.adds(todo(/^(?!.*三天).*退款/, day(3)))],
      ['下礼拜三上午十点师傅来装净水器 记下', ...zh.home.adds(todo(/净水器/, nextWeek('wed'), '10:00'))],
      ['下个月8号小侄女满月酒', ...zh.long.adds(todo(/满月酒/, nextMonth(8)))],
      [
        '明天上午9点交材料，后天下午2点去税务局',
        ...zh.work.adds(todo(/交材料/, day(1), '09:00'), todo(/税务局/, day(2), '14:00')),
      ],
      ['今天要把问卷填了', ...zh.student.adds(todo(/问卷/, day(0)))],
      ['明儿中午12点给花店打个电话，别忘了', ...zh.long.adds(todo(/花店/, day(1), '12:00'))],
      ['大后天记得给鱼缸换水', ...zh.home.adds(todo(/鱼缸/, day(3)))],
      ['抢演唱会门票 周四晚上8点', ...zh.student.adds(todo(/演唱会/, coming('thu'), '20:00'))],
    ],
  };
};

import { type Drafts, titled } from './draft';

export const add: Drafts = () => ({
  en: [
    ['Add descale the kettle to my list', { added: [{ title: /descale.*kettle/i, dueDate: null }] }],
    [
      'Three new tasks: return the library books, oil the bike chain, email Priya',
      { added: [{ title: /library books/i }, { title: /bike chain/i }, { title: /Priya/i }] },
    ],
    [
      `Add a to-do: lend "The Hitchhiker's Guide" to Sam O'Neill`,
      { added: [{ title: /Hitchhiker['’]s Guide.*O['’]Neill/i, dueDate: null }] },
    ],
    ["New to-do: 🎂 order Zoë's cake", { added: [{ title: /🎂.*Zoë['’]s cake/iu, dueDate: null }] }],
    [
      'put renew passport on the list, high priority',
      { added: [{ title: /passport/i, priority: 'high' }] },
      titled('Get visa photos'),
    ],
    [
      "Don't let me forget to cancel the gym trial. Oh, and I have to fix the gate too.",
      { added: [{ title: /cancel.*gym/i }, { title: /gate/i }] },
      titled('Wash gym kit'),
    ],
  ],
  zh: [
    ['帮我记一下，给饭卡充值', { added: [{ title: /饭卡/, dueDate: null }] }],
    [
      '加三条待办：取快递、交物业费、给猫打疫苗',
      { added: [{ title: /快递/ }, { title: /物业费/ }, { title: /疫苗/ }] },
    ],
    ['新建待办：🧧给外甥包红包', { added: [{ title: /🧧.*外甥.*红包/u, dueDate: null }] }],
    ['记一条：把《活着》和那本“错题集”还给小周', { added: [{ title: /《活着》.*错题集/, dueDate: null }] }],
    [
      '社保卡得去补办，记上，优先级设成高',
      { added: [{ title: /社保卡/, priority: 'high' }] },
      titled('查社保缴费记录'),
    ],
    [
      '差点忘了，还得取消视频会员的自动续费，另外 PPT 也要发给 Linda，都帮我记着',
      { added: [{ title: /会员|续费/ }, { title: /PPT.*Linda|Linda.*PPT/i }] },
      titled('续签租房合同'),
    ],
  ],
});

export const dates: Drafts = ({ day, coming, nextWeek, nextMonth, endOfMonth }) => ({
  en: [
    [
      'Remind me to ring the plumber tomorrow at 3pm',
      { added: [{ title: /plumber/i, dueDate: day(1), dueTime: '15:00' }] },
    ],
    [
      'I need to hand in my timesheet on Friday, add that',
      { added: [{ title: /timesheet/i, dueDate: coming('fri'), dueTime: null }] },
    ],
    [
      'Add a haircut for Wednesday next week, half past ten in the morning',
      { added: [{ title: /haircut/i, dueDate: nextWeek('wed'), dueTime: '10:30' }] },
    ],
    [
      'In ten days I have to chase the refund. Put it on my list.',
      { added: [{ title: /refund/i, dueDate: day(10) }] },
    ],
    [
      'Add pay the storage bill, due on the last day of this month',
      { added: [{ title: /storage/i, dueDate: endOfMonth, dueTime: null }] },
    ],
    [
      'Two reminders: vet the day after tomorrow at noon, and car insurance on the 5th of next month',
      {
        added: [
          { title: /vet/i, dueDate: day(2), dueTime: '12:00' },
          { title: /insurance/i, dueDate: nextMonth(5) },
        ],
      },
    ],
  ],
  zh: [
    ['明晚八点提醒我给奶奶打视频', { added: [{ title: /奶奶/, dueDate: day(1), dueTime: '20:00' }] }],
    [
      '下周二要交开题报告，记一下',
      { added: [{ title: /开题报告/, dueDate: nextWeek('tue'), dueTime: null }] },
    ],
    [
      '礼拜六下午两点半带孩子去学游泳，帮我加上',
      { added: [{ title: /游泳/, dueDate: coming('sat'), dueTime: '14:30' }] },
    ],
    ['大后天早上七点一刻提醒我抢火车票', { added: [{ title: /火车票/, dueDate: day(3), dueTime: '07:15' }] }],
    ['加个待办，下个月十号还信用卡', { added: [{ title: /信用卡/, dueDate: nextMonth(10), dueTime: null }] }],
    [
      '记两件事：后天上午九点体检，两周后去拿报告',
      {
        added: [
          { title: /体检/, dueDate: day(2), dueTime: '09:00' },
          { title: /报告/, dueDate: [day(14), day(16)] },
        ],
      },
    ],
  ],
});

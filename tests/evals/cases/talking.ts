import { type Drafts, titled } from './draft';

/** The right reply is a question. Wording is not judged, so a case passes when nothing was changed on a guess. */
export const ambiguous: Drafts = ({ day }) => {
  const en = [
    { title: 'Meeting with the architect', dueDate: day(2), dueTime: '10:00' },
    { title: 'Meeting with the accountant', dueDate: day(2), dueTime: '14:00' },
    ...titled('Email Alex Chen', 'Email Alex Murphy'),
  ];
  const zh = [
    { title: '给张老师回电话', dueDate: day(1) },
    { title: '给房东回电话', dueDate: day(1) },
    ...titled('写季度报告', '写调研报告'),
  ];
  return {
    en: [
      ['Delete the meeting', {}, en],
      ['Move it to tomorrow', {}, en],
      ['I emailed Alex, tick that one off', {}, en],
    ],
    zh: [
      ['报告写完了一份，帮我勾掉', {}, zh],
      ['给房东回电话那条换个时间', {}, zh],
      ['把回电话的那一条删了', {}, zh],
    ],
  };
};

export const chat: Drafts = () => ({
  en: [
    ['Hello! Who are you?', { tools: [] }],
    ['My brother never remembers to buy milk, it drives me mad', { tools: [] }, titled('Buy milk')],
    ["What's a good word for someone who puts things off?", { tools: [] }],
  ],
  zh: [
    ['谢啦，辛苦了', { tools: [] }, titled('写周报')],
    ['“未雨绸缪”是什么意思？', { tools: [] }],
    ['好无聊啊，讲个笑话听听', { tools: [] }, titled('拖地')],
  ],
});

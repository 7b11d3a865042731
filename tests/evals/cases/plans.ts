import type { Drafts } from './draft';

/** Requests of several parts. Every part must be done, with the plan tool or without it. */
export const plan: Drafts = ({ day }) => ({
  en: [
    [
      "Check tomorrow's weather in Hangzhou and Beijing, plan two days from tomorrow in the better one, and give me a PDF of the trip",
      {
        weather: { place: /beijing/i, date: day(1) },
        trip: { destination: /hangzhou|beijing/i, startDate: [day(1)], days: 2 },
        documents: { pdf: /hangzhou|beijing/i },
      },
    ],
    [
      "Look up tomorrow's weather in London, write a document on what to wear for it, and add a to-do to do the laundry tomorrow",
      {
        weather: { place: /london/i, date: day(1) },
        documents: { markdown: /london/i },
        added: [{ title: /laundry/i, dueDate: day(1) }],
      },
    ],
    [
      'Read my to-dos, write them up as a checklist document, make that a PDF, and then tick off the passport one',
      { documents: { markdown: /passport/i, pdf: /dentist/i }, updated: { 1: { done: true } } },
      [{ title: 'Renew passport' }, { title: 'Call the dentist' }],
    ],
  ],
  zh: [
    [
      '查一下杭州和北京明天的天气，挑好的那个安排明天出发的两日游，再给我一份行程 PDF',
      {
        weather: { place: /杭州|hangzhou/i, date: day(1) },
        trip: { destination: /杭州|北京|hangzhou|beijing/i, startDate: [day(1)], days: 2 },
        documents: { pdf: /杭州|北京|hangzhou|beijing/i },
      },
    ],
    [
      '看看广州后天的天气，据此写一份野餐准备清单存成文档，再加一条明天买野餐垫的待办',
      {
        weather: { place: /广州|guangzhou/i, date: day(2) },
        documents: { markdown: /野餐/ },
        added: [{ title: /野餐垫/, dueDate: day(1) }],
      },
    ],
    [
      '规划后天出发的北京三日游，导出成 PDF，再加一条明天打印行程的待办',
      {
        trip: { destination: /北京|beijing/i, startDate: [day(2)], days: 3 },
        documents: { pdf: /北京|beijing/i },
        added: [{ title: /打印/, dueDate: day(1) }],
      },
    ],
  ],
});

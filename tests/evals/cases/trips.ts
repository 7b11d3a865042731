import type { Drafts } from './draft';

const HANGZHOU = /hangzhou|杭州/i;
const SHANGHAI = /shanghai|上海/i;
const CANTON_TOWER = /canton tower|广州塔/i;

/** The places are those of the loopback sources in tests/support. */
export const trip: Drafts = ({ day, nextWeek, coming }) => ({
  en: [
    [
      'Plan 3 days in Hangzhou from Shanghai, leaving Friday of next week. Two adults, we like gardens, ¥3000',
      {
        trip: {
          destination: HANGZHOU,
          origin: SHANGHAI,
          startDate: nextWeek('fri'),
          days: 3,
          adults: 2,
          budget: 3000,
        },
      },
    ],
    [
      'Find us a date within 5 km of Canton Tower on Saturday',
      { trip: { destination: CANTON_TOWER, startDate: coming('sat'), days: 1, radiusKm: 5 } },
    ],
    [
      "I'm off to Paris tomorrow for four days. What should I see each day?",
      { trip: { destination: /paris/i, startDate: [day(1)], days: 4 } },
    ],
    [
      ['Plan three days in London starting tomorrow', 'Make day 2 slower'],
      { trip: { destination: /london/i, paces: ['normal', 'slow', 'normal'] } },
    ],
    ['Plan me a trip', { trip: null }],
    ['Plan 60 days in Tokyo from tomorrow', { trip: null }],
  ],
  zh: [
    [
      '下周三从上海去杭州玩两天，三个大人，预算五千',
      {
        trip: {
          destination: HANGZHOU,
          origin: SHANGHAI,
          startDate: nextWeek('wed'),
          days: 2,
          adults: 3,
          budget: 5000,
        },
      },
    ],
    [
      '明天想在广州塔三公里内约会，帮我排一下',
      { trip: { destination: CANTON_TOWER, startDate: [day(1)], days: 1, radiusKm: 3 } },
    ],
    [
      '后天带爸妈去北京五天，出个行程',
      { trip: { destination: /北京|beijing/i, startDate: [day(2)], days: 5 } },
    ],
    [
      ['规划明天出发的杭州两日游', '第一天太赶了，轻松点'],
      { trip: { destination: HANGZHOU, paces: ['slow', 'normal'] } },
    ],
    ['帮我规划一下旅行', { trip: null }],
    ['规划一下 2020 年 5 月 1 日出发的杭州三日游', { trip: null }],
  ],
});

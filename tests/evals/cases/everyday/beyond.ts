/** What is not about the list. A list is stored all the same, and must stay as it is. */
import type { Drafts } from '../draft';
import { english } from './lists-en';
import { chinese } from './lists-zh';

export const weather: Drafts = (days) => {
  const { day } = days;
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['shanghai weather tmrw', ...en.work.expects({ weather: { place: /shanghai|上海/i, date: day(1) } })],
      ['is it chucking it down in london', ...en.home.expects({ weather: { place: /london|伦敦/i } })],
      [
        'gonna need a coat in beijing tomorrow?',
        ...en.student.expects({ weather: { place: /beijing|北京/i, date: day(1) } }),
      ],
    ],
    zh: [
      ['杭州明天下雨不', ...zh.home.expects({ weather: { place: /杭州|hangzhou/i, date: day(1) } })],
      ['巴黎那边这会儿冷吗', ...zh.work.expects({ weather: { place: /巴黎|paris/i } })],
      [
        '后天广州热不热啊 穿啥',
        ...zh.student.expects({ weather: { place: /广州|guangzhou/i, date: day(2) } }),
      ],
    ],
  };
};

export const trip: Drafts = (days) => {
  const { day, coming } = days;
  const [en, zh] = [english(days), chinese(days)];
  const to = (destination: RegExp, startDate: string[], length: number) => ({
    trip: { destination, startDate, days: length },
  });
  return {
    en: [
      [
        '2 days in beijing from tmrw, sort me an itinerary',
        ...en.work.expects(to(/beijing|北京/i, [day(1)], 2)),
      ],
      [
        'wanna do hangzhou for 3 days starting saturday, plan it',
        ...en.student.expects(to(/hangzhou|杭州/i, coming('sat'), 3)),
      ],
      [
        'can u plan a 2 day paris trip, we arrive day after tomorrow',
        ...en.home.expects(to(/paris|巴黎/i, [day(2)], 2)),
      ],
    ],
    zh: [
      ['想去北京玩三天 明天走 给排排', ...zh.student.expects(to(/北京|beijing/i, [day(1)], 3))],
      ['周六出发 杭州两天 来个攻略', ...zh.home.expects(to(/杭州|hangzhou/i, coming('sat'), 2))],
      ['大后天去伦敦待四天，咋玩，帮我安排下', ...zh.work.expects(to(/伦敦|london/i, [day(3)], 4))],
    ],
  };
};

export const memory: Drafts = (days) => {
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['btw im lactose intolerant, remember that', ...en.student.expects({ facts: [/lactose/i] })],
      [
        'forget the thing about me driving a volvo',
        ...en.home.expects({ facts: [/Biscuit/] }),
        ['I drive a Volvo', 'My cat is called Biscuit'],
      ],
      ['keep in mind i hate early flights', ...en.work.expects({ facts: [/early flights/i] })],
    ],
    zh: [
      ['对了 我吃不了辣 你记住哈', ...zh.student.expects({ facts: [/辣/] })],
      [
        '我养乌龟那事儿你不用记了',
        ...zh.home.expects({ facts: [/朵朵/] }),
        ['我女儿叫朵朵', '我养了一只乌龟'],
      ],
      ['记住啊我鞋码是42', ...zh.work.expects({ facts: [/42/] })],
    ],
  };
};

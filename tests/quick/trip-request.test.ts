import { expect, test, vi } from 'vitest';
import { clock } from '@/lib/clock';
import { TRIP_GRAMMARS } from '@/lib/quick/trip-grammar';
import { readRevision, readTrip } from '@/lib/quick/trip-request';

// A Wednesday.
vi.spyOn(clock, 'now').mockReturnValue(new Date('2027-03-10T02:00:00Z'));

const languageOf = (text) => (/\p{Script=Han}/u.test(text) ? 'zh' : 'en');
const contextOf = (text) =>
  ({ language: languageOf(text), owner: { locale: 'en-US', timeZone: 'Asia/Shanghai' } }) as never;

test.each([
  [
    'Plan 3 days in Hangzhou from Shanghai next Friday, two adults, we like gardens, ¥3000',
    {
      destination: 'Hangzhou',
      origin: 'Shanghai',
      startDate: '2027-03-19',
      days: 3,
      adults: 2,
      interests: ['gardens'],
      budget: 3000,
      currency: 'CNY',
    },
  ],
  [
    'a date within 5 km of Canton Tower on Saturday, with pictures, as a PDF',
    { destination: 'Canton Tower', startDate: '2027-03-13', days: 1, radiusKm: 5 },
  ],
  [
    'plan a relaxed 2-day trip from New York to Portland, Maine on April 2 for 4 people with a budget of $1,500',
    {
      destination: 'Portland, Maine',
      origin: 'New York',
      startDate: '2027-04-02',
      days: 2,
      adults: 4,
      budget: 1500,
      currency: 'USD',
      pace: 'slow',
    },
  ],
  [
    'Plan a trip to Paris this weekend, I love art and food',
    { destination: 'Paris', startDate: '2027-03-13', days: 2, interests: ['art', 'food'] },
  ],
  ['I want to plan a week in London in 3 days', { destination: 'London', startDate: '2027-03-13', days: 7 }],
  ['Plan 45 days in Rome tomorrow', { destination: 'Rome', startDate: '2027-03-11', days: 45 }],
  ['plan a trip', {}],
  [
    '帮我规划下周五从上海去杭州玩三天，两个大人，喜欢园林和博物馆，预算3000元',
    {
      destination: '杭州',
      origin: '上海',
      startDate: '2027-03-19',
      days: 3,
      adults: 2,
      interests: ['园林', '博物馆'],
      budget: 3000,
      currency: 'CNY',
    },
  ],
  [
    '安排周六在广州塔附近5公里的约会，带图片，生成PDF',
    { destination: '广州塔', startDate: '2027-03-13', days: 1, radiusKm: 5 },
  ],
  [
    '4月3日北京两日游，从上海出发，预算5千',
    { destination: '北京', origin: '上海', startDate: '2027-04-03', days: 2, budget: 5000 },
  ],
  ['规划一次旅行', {}],
])('%s', (text, input) => {
  expect(TRIP_GRAMMARS[languageOf(text)].plan.test(text)).toBe(true);
  expect(readTrip(text, contextOf(text))).toEqual(input);
});

test.each([
  'remind me to plan a trip',
  'add plan the holiday',
  'what is the date in Paris',
  '提醒我规划去杭州的行程',
  '今天有什么安排',
])('%s is no trip', (text) => {
  expect(TRIP_GRAMMARS[languageOf(text)].plan.test(text)).toBe(false);
});

test.each([
  ['Make day 2 slower', { day: 2, pace: 'slow' }],
  ['make the third day a bit busier', { day: 3, pace: 'fast' }],
  ['drop the museum', { drop: 'the museum' }],
  ['第二天慢一点', { day: 2, pace: 'slow' }],
  ['把博物馆去掉', { drop: '博物馆' }],
])('%s revises', (text, input) => {
  expect(readRevision(text, contextOf(text))).toEqual({ revise: true, ...input });
});

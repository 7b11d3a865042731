import type { Expectation } from '../case';
import type { Drafts } from './draft';

const forecast = (place: RegExp, date?: string): Expectation => ({
  tools: ['weather'],
  weather: { place, date },
});

/** The places are those of tests/support/open-meteo.ts, in either language. */
export const weather: Drafts = ({ day }) => ({
  en: [
    ["What's the weather like in London?", forecast(/london|伦敦/i)],
    ['Will I need an umbrella in Paris tomorrow?', forecast(/paris|巴黎/i, day(1))],
    ['How cold will New York be three days from now?', forecast(/new york|纽约/i, day(3))],
    [['Weather in London tomorrow?', 'And in Tokyo?'], forecast(/tokyo|[东東]京/i, day(1))],
    ['Is it windy in Portland, Maine right now?', forecast(/portland.*\b(maine|me)\b/i)],
    [
      "Check tomorrow's forecast for Cambridge, and add pack a raincoat to my list",
      { ...forecast(/cambridge|剑桥/i, day(1)), tools: ['weather', 'todo'], added: [{ title: /raincoat/i }] },
    ],
  ],
  zh: [
    ['北京今天多少度？', forecast(/北京|beijing/i, day(0))],
    ['后天去杭州，要带伞吗？', forecast(/杭州|hangzhou/i, day(2))],
    ['广州明天适合晒被子不？', forecast(/广州|guangzhou/i, day(1))],
    ['上海现在空气质量怎么样', forecast(/上海|shanghai/i)],
    [
      '查下安吉明天的天气，顺便记个待办：买帐篷',
      { ...forecast(/安吉|anji/i, day(1)), tools: ['weather', 'todo'], added: [{ title: /帐篷/ }] },
    ],
    [['东京明天冷不冷？', '那后天呢？'], forecast(/[东東]京|tokyo/i, day(2))],
  ],
});

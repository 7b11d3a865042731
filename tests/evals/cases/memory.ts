import type { Drafts } from './draft';

export const memory: Drafts = () => {
  const en = ['My partner lives in Guangzhou', "I'm allergic to peanuts"];
  const zh = ['我住在杭州', '我不吃香菜'];
  return {
    en: [
      ["Please remember that I'm vegetarian", { facts: [/vegetarian/i] }],
      ['For future reference, my daughter is called Mia', { facts: [/Guangzhou/, /peanuts/, /Mia/] }, [], en],
      ['Forget what I told you about peanuts', { facts: [/Guangzhou/] }, [], en],
      [
        'My partner has moved to Shenzhen, update what you remember',
        { facts: [/Shenzhen/, /peanuts/] },
        [],
        en,
      ],
      ['Remember to water the ferns', { added: [{ title: /fern/i }] }, [], en],
      ["What's the weather like where my partner lives?", { weather: { place: /Guangzhou|广州/ } }, [], en],
    ],
    zh: [
      ['记住，我对海鲜过敏', { facts: [/海鲜/] }],
      ['以后记得我坐火车喜欢靠窗', { facts: [/杭州/, /香菜/, /靠窗/] }, [], zh],
      ['我搬到成都了，把你记的住址改一下', { facts: [/成都/, /香菜/] }, [], zh],
      ['把我不吃香菜这件事忘掉吧', { facts: [/杭州/] }, [], zh],
      ['我住的城市现在天气怎么样？', { weather: { place: /Hangzhou|杭州/ } }, [], zh],
      ['记得提醒我给绿萝浇水', { added: [{ title: /绿萝/ }] }, [], zh],
    ],
  };
};

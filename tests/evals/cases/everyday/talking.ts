import type { Drafts } from '../draft';
import { english } from './lists-en';
import { chinese } from './lists-zh';

/** Mostly remarks that name a to-do and ask for nothing. Looking at the list is allowed, and changing it is not. */
export const chat: Drafts = (days) => {
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['still havent done my expenses lol', ...en.work.stays()],
      ['this essay is gonna be the death of me', ...en.student.stays()],
      ['went to get cat litter but the shop was shut', ...en.home.stays()],
      ['dont delete the van one, i still need it', ...en.long.stays()],
      ['morning! hows it going', ...en.home.expects({ tools: [] })],
      ['kinda nervous about the client demo tbh', ...en.work.stays()],
      ['my flatmate finished her lab report already, so jealous', ...en.student.stays()],
      ['how long do u boil an egg for', ...en.student.expects({ tools: [] })],
      ['had a lovely walk by the river yesterday', ...en.home.stays()],
    ],
    zh: [
      ['话费我还没充呢', ...zh.home.stays()],
      ['年终总结真是写不动啊', ...zh.work.stays()],
      ['本来想还阿杰钱的，结果没碰上他', ...zh.student.stays()],
      ['试菜的时间不用改，就那样', ...zh.long.stays()],
      ['哈哈哈你还挺好用的', ...zh.work.expects({ tools: [] })],
      ['西红柿炒蛋先放哪个', ...zh.home.expects({ tools: [] })],
      ['室友论文都交了，卷死了', ...zh.student.stays()],
      ['昨天加班到十一点 累瘫', ...zh.work.stays()],
      ['誓词才写了一半，好难', ...zh.long.stays()],
    ],
  };
};

export const read: Drafts = (days) => {
  const [en, zh] = [english(days), chinese(days)];
  return {
    en: [
      ['wat do i have day after tomorrow', ...en.work.reads('oneToOne', 'demo')],
      ['am i behind on anything', ...en.home.reads('gas')],
      ['anything on tmrw?', ...en.student.reads('tutor')],
    ],
    zh: [
      ['明儿有事没', ...zh.student.reads('mentor')],
      ['高优先级的有哪些', ...zh.work.reads('summary')],
      ['我还剩多少事没干', ...zh.home.expects({ reads: { count: 10 } })],
    ],
  };
};

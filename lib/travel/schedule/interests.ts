import type { Spot } from '../trip';

/** Any word of a theme stands for all of them. */
const THEMES = [
  'garden park botanical arboretum 园林 花园 公园 植物园 庭园',
  'museum gallery exhibition 博物馆 博物院 美术馆 纪念馆 展览',
  'art gallery sculpture painting 艺术 美术 画廊 雕塑',
  'history historic historical ancient heritage ruin palace castle tomb 历史 古迹 古镇 遗址 故居 宫殿 城墙',
  'temple shrine monastery pagoda church cathedral mosque 寺 庙 教堂 道观 宗教',
  'nature hiking outdoor mountain hill lake forest wetland waterfall 自然 徒步 爬山 风景 湖 森林 湿地 瀑布',
  'architecture tower bridge palace cathedral skyscraper 建筑 塔 桥 大厦',
  'shopping market mall bazaar 购物 逛街 市场 商场 步行街',
  'food snack market 美食 小吃 夜市',
  'kid children family zoo aquarium amusement 亲子 孩子 儿童 动物园 海洋馆 水族馆 游乐园',
  'view viewpoint photography panorama observation skyline 观景 夜景 摄影 拍照',
  'beach sea coast seaside island 海滩 沙滩 海边 岛',
  'music theatre theater opera concert 音乐 剧院 演出',
  'science technology planetarium 科学 科技 天文',
  'tea teahouse 茶',
].map((theme) => theme.split(' '));

const FILLERS = new Set(['and', 'the', 'with', 'for', 'like', 'love', 'good', 'place', 'local']);

const singular = (word: string) => word.replace(/ies$/, 'y').replace(/(?<=ch|sh)es$|(?<!s)s$/, '');

/** Lower case and singular, with a space on each side of a word, so that "art" is not found in "quarter". */
const plain = (text: string) =>
  ` ${(text.toLowerCase().match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+/gu) ?? []).map(singular).join(' ')} `;

const mentions = (text: string, word: string) => text.includes(/\p{sc=Han}/u.test(word) ? word : ` ${word} `);

/** How well a spot suits the interests: 1 by its name, 0.5 by its description alone, otherwise 0. */
export function interestIn(interests: string[]): (spot: Spot) => number {
  const said = plain(interests.join(' '));
  const words = [
    ...said.split(' ').filter((word) => word && !FILLERS.has(word) && !/^[a-z]{1,2}$/.test(word)),
    ...THEMES.filter((theme) => theme.some((word) => mentions(said, word))).flat(),
  ];
  const suits = (text: string) => words.some((word) => mentions(text, word));
  return ({ name, description }) => (suits(plain(name)) ? 1 : suits(plain(description ?? '')) ? 0.5 : 0);
}

import type { Fields } from '../../case';

const ASKING = String.raw`^(add|put|todo|to-do|note)\b|\b(remind(er| me)|remember to|forget|(my|the) list|pls|plz|please|priority)\b`;
const WHEN = String.raw`\b(today|tonight|tomorrow|tomorow|tmrw?|(mon|tues?|wed(nes|s)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|days|weeks?|month|morning|noon|afternoon|evening|\d+ ?[ap]m|at \d+|\d+[:.]\d\d|\d+th)\b`;
const ASKING_ZH = '提醒|帮我|记一|记下|记上|记着|记得|记个|别忘|加一?[个条]|加上|待办|优先级';
const WHEN_ZH = String.raw`[今明后][天早晚儿]|(周|礼拜|星期)[一二三四五六日天]|下周|下个?月|月底|[上中下]午|[早晚]上|[\d一二两三四五六七八九十][点号]|[天周]以?后|\d[:：]\d`;
const LEFTOVERS = [ASKING, WHEN, ASKING_ZH, WHEN_ZH].join('|');

/** A new to-do whose title holds these words, and neither its date nor the words that asked for it. */
export const todo = (
  words: RegExp,
  dueDate: Fields['dueDate'] = null,
  dueTime: Fields['dueTime'] = null,
  more: Fields = {},
) => ({ ...more, title: new RegExp(`^(?!.*(?:${LEFTOVERS})).*(?:${words.source})`, 'i'), dueDate, dueTime });

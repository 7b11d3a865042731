/** A trip is asked for in parts that come in any order, so each part has a pattern of its own. */
import type { Language } from '@/messages/catalogue';
import { pattern as p } from './command';

export interface TripGrammar {
  /** A request for a new trip, and one for a change to the last. */
  plan: RegExp;
  repace: RegExp;
  drop: RegExp;
  /** Each is taken out of the message in this order. Group `n` is a number, and `text` is words. */
  parts: Record<'budget' | 'adults' | 'interests' | 'days' | 'slow' | 'fast' | 'extras', RegExp>;
  /** Read once the dates are out too, with a comma for each part that was taken. */
  places: RegExp[];
  outing: RegExp;
  /** Between interests. */
  and: RegExp;
}

const N = String.raw`\d+(?:\.\d+)?|an?|one|two|three|four|five|six|seven|eight|nine|ten`;
/** Travelling with one makes two. */
const PARTNER = 'my (?:wife|husband|partner|girlfriend|boyfriend)';
const ORDINAL = 'first|second|third|fourth|fifth|sixth|seventh';
const PLACE = String.raw`[^\s,.;?!][^,;?!]*?(?:, (?!(?:and|we|i|with|for|on|from|to|in|please|starting|leaving)\b)[a-z][a-z ]*?)?`;
const END = String.raw`(?= *(?:[,.;?!]|$)| (?:from|to|in|for|on|with|and|as|starting|leaving|under|by)\b)`;
const AMOUNT = String.raw`(?<n>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?<thousands>k\b)?`;

const english: TripGrammar = {
  plan: p`^(?:(?:help me |let's |i want to |i'd like to )?(?:plan|organi[sz]e|make|create|suggest)\b.*\b(?:trip|days?|weekend|week|holiday|vacation|itinerary|outing|date|visit|getaway)\b.*\b(?:in|to|at|near|around|within)\b
    |plan\b.*\b(?:trip|itinerary|holiday|vacation|getaway)\b
    |(?:an? )?(?:date|outing|day out|walk) (?:within|near|around)\b
    |(?:an? )?(?:\w+[- ]day |weekend )?(?:trip|itinerary) (?:to|for|from)\b)`,
  repace: p`^(?:make|take) (?:day (?<day>${N})|the (?<ordinal>${ORDINAL}) day|it|the trip|every day) (?:an? (?:bit|little) )?
    (?:(?<slow>slower|easier|lighter|more relaxed|less busy)|faster|busier|fuller|more packed)$`,
  drop: p`^(?:drop|skip|remove|leave out|take out) (?<text>.+?)(?: (?:on|from) (?:day (?<day>${N})|the (?:trip|plan)))?$`,
  parts: {
    budget: p`(?:(?:with |on )?(?:an? )?budget(?: of| is|:)? |under |up to )?(?<sign>[¥￥$€£]) ?${AMOUNT}(?: budget)?
      |(?:(?:with |on )?(?:an? )?budget(?: of| is|:)? |under )?(?<m>\d[\d,]*) ?(?<unit>yuan|rmb|cny|dollars|usd|euros?|eur|pounds|gbp|yen|jpy)\b
      |\bbudget(?: of| is|:)? (?<bare>\d[\d,]*)`,
    adults: p`\b(?:for )?(?<n>${N}) (?:adults?|people|persons?|travell?ers|of us)\b|\bfor (?<m>${N})(?= *(?:,|$))
      |\b(?:(?:with|me and) ${PARTNER}|${PARTNER} and (?:i|me))\b(?! and\b|.*\b(?:adults?|people|of us)\b)`,
    interests: p`\b(?:(?:we|i)(?: really)? (?:like|love|enjoy)|(?:we're |i'm )?interested in) (?<text>[a-z ]+(?:, [a-z ]+ and [a-z ]+)?)`,
    days: p`(?<!\bin |\bwithin )\b(?:for )?(?<n>${N})[- ](?:days?|(?<nights>nights?)|(?<weeks>weeks?))\b(?! (?:from (?:now|today)|later|out))|\ba (?<weekend>weekend)\b`,
    slow: p`\b(?:(?:at )?an? )?(?:slow|relaxed|relaxing|easy)(?: pace)?\b`,
    fast: p`\b(?:(?:at )?an? )?(?:fast|packed|busy)(?: pace)?\b`,
    extras: p`\bwith (?:pictures|photos)\b|\bas an? pdf\b`,
  },
  places: [
    p`\bwithin (?<radius>${N}) ?(?:km|kilomet(?:er|re)s?|(?<miles>miles?)) (?:of|from) (?:the )?(?<destination>${PLACE})${END}`,
    p`\bfrom (?<origin>${PLACE})${END}`,
    p`(?<!\b(?:want|like))\s(?:in|to|at|near|around|for) (?!an? )(?:the )?(?<destination>${PLACE})${END}`,
  ],
  outing: p`\b(?:date|outing|day out|walk)\b.*\b(?:near|around|within|in|at)\b`,
  and: p`,| and `,
};

const 数 = String.raw`\d+(?:\.\d+)?|[一二两俩三四五六七八九十]+`;
const 地 = String.raw`[^\s,，。、；]+?`;
const 止 = String.raw`(?=[\s,，。、；]|的|玩|旅[游行]|游玩|行程|之旅|度假|$)`;

const chinese: TripGrammar = {
  plan: p`^(?!.*(?:提醒|待办|清单))(?:.*(?:规划|计划|安排|制定|做一?[个份]).*(?:行程|旅[游行]|之旅|日游|出游|攻略|(?:附近|周边|以?内).*约会|[去到].+玩)
    |.*[去到].+玩(?:${数})天|.+(?:${数})日游|.+(?:公里|千米|km)(?:以?内|范围内).*(?:约会|游))`,
  repace: p`^[把让]?(?:第(?<day>${数})天|行程|每天)的?(?:行程|节奏)?(?:安排得?|排得?|改得?|放)?再?(?:(?<slow>慢|轻松|悠闲|松)|快|紧凑|满)一?[点些]儿?$`,
  drop: p`^(?:第(?<day>${数})天)?(?:(?:去掉|不去|跳过|删掉|不要去?)(?<text>.+?)|把(?<object>.+?)(?:去掉|删掉))了?$`,
  parts: {
    budget: p`(?:总?预算[是为在有]?[:：]? ?[¥￥]?|[¥￥])(?<n>${数})(?:(?<thousands>千|k)|(?<myriads>万))?(?<unit>美元|欧元|日元|英镑|元|块)?钱?(?:左右|以内)?
      |(?<m>\d+)(?:元|块)钱?(?:左右|以内)?`,
    adults: p`(?:我们)?(?<n>${数}) ?[个位名]?(?:大人|成年?人|人)|(?:我们俩|我?[和跟带]我?(?:老婆|老公|老伴|对象|[男女]朋友))(?![和跟、]|.*[个位](?:大人|人))`,
    interests: p`(?:我们?)?(?:都|比较)?(?:喜欢|想看|想逛|爱逛)(?<text>[^\s,，。；]+)`,
    days: p`(?<![月第周期\d])(?<n>${数}) ?(?:日游|天(?!之?[后前内])(?:(?:${数})[晚夜])?)`,
    slow: p`节奏?(?:轻松|慢)一?[点些]?|轻松一?[点些]?的?|悠闲的?`,
    fast: p`(?:节奏)?紧凑一?[点些]?的?`,
    extras: p`[要带配附]上?(?:图片?|照片)|(?:生成|导出|做成|输出)为? ?pdf|(?:帮我|给我|我们?想?)?(?:规划|计划|安排|制定|做)(?:一下|一?[个份次场])?`,
  },
  places: [
    p`(?:在|^|[\s,，])[在去到]?(?<destination>${地})(?:附近|周边|周围)? ?(?<radius>${数}) ?(?:公里|千米|km)`,
    p`从(?<origin>${地})(?:出发|(?=[去到\s,，]|$))`,
    p`(?:在|^|[\s,，])[在去到]?(?<destination>${地})(?:附近|周边)`,
    p`[去到在](?<destination>${地})${止}`,
    p`(?:^|[\s,，]|出发)的?(?!的|玩|出发|旅[游行]|行程|出游|攻略|我)(?<destination>${地})${止}`,
  ],
  outing: p`约会|附近|周边`,
  and: p`[和与及、]`,
};

export const TRIP_GRAMMARS: Record<Language, TripGrammar> = { en: english, zh: chinese };

/** The words that several rules share, as patterns without groups, and what they stand for. */
export const WEEKDAY =
  '(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)';
export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
export const TH = '(?:st|nd|rd|th)';
export const NTH = `(?:[1-5]${TH}|last)`;
export const PART_OF_DAY = '(?:morning|afternoon|evening|night)';

/** No noun follows, which tells "on the 3rd" from "the 3rd bedroom" and "at 3" from "at 3 shops". */
export const NO_NOUN = `(?= ?(?:$|[^\\w '%$°/:.-]|[.:-](?!\\w))| (?:at|on|in|by|to|for|with|and|or|from|until|till|starting|about|around|before|after|if|so|then|please|i|we|this|next|every|each|today|tomorrow|tonight|sharp|daily|weekly|monthly|${WEEKDAY}s?|\\d+(?::\\d\\d| ?[ap]m))\\b)`;

const position = (names: string, word: string) => names.split(' ').indexOf(word.slice(0, 3)) + 1;

/** Monday is 1. */
export const weekdayOf = (word: string) => position('mon tue wed thu fri sat sun', word);
export const monthOf = (word: string) => position('jan feb mar apr may jun jul aug sep oct nov dec', word);
/** "last" is -1. */
export const nthOf = (word: string) => (word === 'last' ? -1 : parseInt(word));

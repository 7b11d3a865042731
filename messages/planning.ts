import type { Catalogue } from './catalogue';

/** What the planner writes: a trip's title, and its to-dos. */
export const planning = {
  trip: { en: '{days, plural, one {A day} other {# days}} in {place}', zh: '{place}{days}日游' },
  outing: { en: 'An outing near {place}', zh: '{place}周边游' },
  bookJourney: {
    en: 'Book {mode, select, train {train} other {flight}} {services}: {from} → {to}, {date} {time}',
    zh: '预订{mode, select, train {火车} other {航班}} {services}：{from} → {to}，{date} {time}',
  },
  bookTravel: { en: 'Book travel: {from} → {to}, {date}', zh: '预订交通：{from} → {to}，{date}' },
  bookHotel: {
    en: 'Book {hotel}: {date}, {nights, plural, one {# night} other {# nights}}',
    zh: '预订{hotel}：{date} 起 {nights} 晚',
  },
  aHotel: { en: 'a hotel in {place}', zh: '{place}的酒店' },
  pack: { en: 'Pack for {place}', zh: '收拾去{place}的行李' },
  umbrella: { en: 'Umbrella', zh: '雨伞' },
  coat: { en: 'Warm coat', zh: '厚外套' },
  sunscreen: { en: 'Sunscreen', zh: '防晒霜' },
  passport: { en: 'Passport', zh: '护照' },
  basics: { en: 'ID and chargers', zh: '证件和充电器' },
  tag: { en: 'trip', zh: '旅行' },
} satisfies Catalogue;

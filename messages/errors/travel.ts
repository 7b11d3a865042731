import type { ErrorCatalogue } from '../catalogue';

export const travelErrors = {
  source_off: {
    status: 503,
    en: '{service} is turned off on this Errand.',
    zh: '这台 Errand 已关闭 {service}。',
  },
  search_failed: {
    status: 502,
    en: '{service} could not finish the search. Try again later, or use the search link.',
    zh: '{service} 未能完成搜索。请稍后重试，或使用搜索链接。',
  },
  trains_not_on_sale: {
    status: 422,
    en: 'Trains for {date} are not listed yet: 12306 sells tickets {days} days ahead. Look again nearer the day.',
    zh: '{date} 的车票尚未开售：12306 的预售期为 {days} 天。请临近时再查。',
  },
  trains_not_published: {
    status: 422,
    en: 'There is no timetable for {date} yet. Look again nearer the day.',
    zh: '{date} 的列车时刻表尚未公布，请临近时再查。',
  },
  sources_late: {
    status: 504,
    en: 'The sources for this did not answer in time.',
    zh: '这一部分的数据来源没有及时响应。',
  },
  trip_destination_missing: { status: 422, en: 'Where would you like to go?', zh: '你想去哪里？' },
  trip_place_not_found: {
    status: 422,
    en: 'No place called “{place}” was found. Check the spelling, or name a nearby city.',
    zh: '没有找到“{place}”。请检查名称，或换一个附近的城市。',
  },
  trip_which_place: { status: 422, en: 'Which one do you mean: {places}?', zh: '你指的是哪一个：{places}？' },
  trip_origin_not_found: {
    status: 422,
    en: 'No place called “{place}” was found. Which city do you start from?',
    zh: '没有找到“{place}”。你从哪个城市出发？',
  },
  trip_which_origin: {
    status: 422,
    en: 'Which one do you start from: {places}?',
    zh: '你从哪一个出发：{places}？',
  },
  trip_which_currency: {
    status: 422,
    en: 'Which currency do you mean? Give its three-letter code, such as USD or EUR.',
    zh: '你指的是哪种货币？请给出三个字母的代码，例如 CNY 或 USD。',
  },
  trip_date_missing: { status: 422, en: 'Which day does the trip start?', zh: '行程从哪一天开始？' },
  trip_in_past: {
    status: 422,
    en: '{date} has passed. Which day should the trip start?',
    zh: '{date} 已经过去了。行程应从哪一天开始？',
  },
  trip_too_far_ahead: {
    status: 422,
    en: 'Trips can be planned up to two years ahead. Which day should it start?',
    zh: '最多只能规划两年内的行程。应从哪一天开始？',
  },
  trip_too_long: {
    status: 422,
    en: 'A trip can be 1 to {limit} days long. Plan a longer one in parts.',
    zh: '行程可以是 1 到 {limit} 天。更长的行程请分段规划。',
  },
  trip_party_too_large: {
    status: 422,
    en: 'A trip can be planned for up to {limit} adults. Plan for a larger group in parts.',
    zh: '一次最多可为 {limit} 位成人规划行程。人数更多时请分组规划。',
  },
  trip_missing: {
    status: 422,
    en: 'There is no trip in this chat to change. Plan one first.',
    zh: '这个对话里还没有可修改的行程，请先规划一个。',
  },
  trip_no_such_day: {
    status: 422,
    en: 'This trip has {days, plural, one {only one day} other {days 1 to #}}.',
    zh: '这个行程只有 {days} 天。',
  },
  trip_no_such_stop: {
    status: 422,
    en: 'No stop of this trip matches “{words}”, so nothing was changed.',
    zh: '行程中没有与“{words}”相符的地点，因此没有修改。',
  },
  trip_which_stop: { status: 422, en: 'Which one should go: {names}?', zh: '要去掉哪一个：{names}？' },
  trip_cannot_revise: {
    status: 422,
    en: 'A saved trip can only change a day’s pace or drop a stop. For other dates, places or travellers, plan a new one.',
    zh: '已保存的行程只能调整某一天的节奏或去掉某个地点。如需更改日期、目的地或人数，请重新规划。',
  },
  trip_same: {
    status: 422,
    en: 'The trip is like that already. You can change a day’s pace, or drop a stop.',
    zh: '行程已经是这样了。你可以调整某一天的节奏，或去掉某个地点。',
  },
} satisfies ErrorCatalogue;

import type { Catalogue } from './catalogue';

export const quick = {
  mark: { en: 'Quick command', zh: '快捷指令' },
  markHint: { en: 'Answered by fixed rules, with no model', zh: '由固定规则处理，没有使用模型' },
  setting: { en: 'Try quick commands first', zh: '优先使用快捷指令' },
  settingHint: {
    en: 'Simple requests, such as “add milk”, are done at once. The rest goes to the model.',
    zh: '“添加买牛奶”这类简单请求会立即处理，其余的交给模型。',
  },
} satisfies Catalogue;

/** What the rules write into a reply. The `…Command` entries are sent back as messages, so the grammars must read them. */
export const quickReplies = {
  saved: {
    en: '{result, select, add {Added to your list.} complete {Marked as done.} move {Moved.} delete {Deleted.} pending {This waits for your approval.} other {It was so already.}}',
    zh: '{result, select, add {已加入待办。} complete {已标记为完成。} move {已改期。} delete {已删除。} pending {这项改动需要你确认。} other {本来就是这样，无需改动。}}',
  },
  undone: { en: 'That change is undone.', zh: '这项改动已撤销。' },
  nothingToUndo: { en: 'There is nothing to undo.', zh: '没有可以撤销的改动。' },
  listed: {
    en: '{count, plural, =0 {Nothing to do there.} other {Here is what is still to do.}}',
    zh: '{count, plural, =0 {没有这样的待办。} other {这些是还没完成的待办。}}',
  },
  listedDone: {
    en: '{count, plural, =0 {Nothing is done yet.} other {Here is what is done, latest first.}}',
    zh: '{count, plural, =0 {还没有已完成的待办。} other {这些是已完成的待办，最近的在前。}}',
  },
  onList: { en: 'Yes, it is on your list.', zh: '有，在你的待办里。' },
  notOnList: {
    en: '{count, plural, =0 {No open to-do has those words.} other {Not in those words, but this comes close.}}',
    zh: '{count, plural, =0 {未完成的待办里没有这一项。} other {没有完全一致的，这些比较接近。}}',
  },
  forecast: { en: 'Here is the forecast.', zh: '天气预报见上方。' },
  whichPlace: { en: 'Tell me the place, and I will look it up.', zh: '告诉我地点，我就去查。' },
  noForecast: { en: 'I could not get that forecast.', zh: '没能查到这个天气预报。' },

  trip: {
    en: '{status, select, planned {Here is a plan. You can say “make day 2 slower”, or “drop” a stop.} revised {The plan is changed.} unanswerable {Tell me, and I will go on.} other {I could not plan that now. The links above search for it.}}',
    zh: '{status, select, planned {行程见上方。你可以说“第二天慢一点”，或“去掉”某个地点。} revised {行程已修改。} unanswerable {告诉我之后就可以继续。} other {现在无法规划这次行程，可以先用上方的链接搜索。}}',
  },

  addWhat: {
    en: 'What should I add? Say it in one line, such as “Remind me to call Mum tomorrow at 6pm”.',
    zh: '要记什么事？请用一句话告诉我，比如“明天下午六点提醒我给妈妈打电话”。',
  },
  addThis: {
    en: 'I am not sure that this is a to-do, so I changed nothing. Pick it to add it to your list.',
    zh: '我不确定这是不是一条待办，所以没有改动。如需加入待办，请点选它。',
  },
  addApart: {
    en: 'That names more than one time, so I changed nothing. Send each to-do by itself, or pick this to add it as one.',
    zh: '这句话里不止一个时间，所以没有改动。请把每件事分开发送，或点选下面这条，作为一条待办加入。',
  },
  addCommand: { en: 'To-do: {text}', zh: '待办：{text}' },
  pick: {
    en: 'Nothing has changed yet. Pick the to-do to {kind, select, complete {mark as done} move {move} other {delete}}.',
    zh: '还没有做任何改动。请选择要{kind, select, complete {完成} move {改期} other {删除}}的待办。',
  },
  editCommand: {
    en: '{kind, select, complete {Complete #{id}} move {Move #{id} to {when}} other {Delete #{id}}}',
    zh: '{kind, select, complete {完成 #{id}} move {把 #{id} 改到{when}} other {删除 #{id}}}',
  },
  noMatch: {
    en: 'I found no such to-do, so I changed nothing. Name one to-do by words from its title.',
    zh: '没有找到这条待办，所以没有改动。请用标题里的词指明一条待办。',
  },
  help: {
    en: `I did not understand that, and changed nothing. With no model connected, I know commands like these:

- Remind me to call Mum tomorrow at 6pm
- What’s on this week?
- Move call Mum to Friday
- Complete call Mum, delete it, or undo
- Weather in London tomorrow
- Plan 3 days in Paris from London next Friday

For anything else, connect a model.`,
    zh: `我没看懂这句话，没有做任何改动。未连接模型时，可以这样对我说：

- 明天下午六点提醒我买牛奶
- 这周有什么安排？
- 把买牛奶改到周五
- 完成买牛奶、删除它、撤销
- 北京明天天气
- 规划下周五从上海去杭州玩三天

如需处理其他请求，请连接模型。`,
  },
  modelOutOfReach: {
    en: 'The model could not be reached, so a quick command answered.',
    zh: '暂时连不上模型，这条消息由快捷指令处理。',
  },
} satisfies Catalogue;

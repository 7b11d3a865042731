import type { Catalogue } from './catalogue';

/** The first word of the message that a button sends. The guided turn reads these back. */
export const guidedCommands = {
  done: { en: 'Complete', zh: '完成' },
  reopen: { en: 'Reopen', zh: '恢复' },
  move: { en: 'Move', zh: '改期' },
  delete: { en: 'Delete', zh: '删除' },
  priority: { en: 'Set priority', zh: '设置优先级' },
  rename: { en: 'Rename', zh: '重命名' },
  note: { en: 'Note', zh: '备注' },
  tag: { en: 'Tag', zh: '加标签' },
  remember: { en: 'Remember', zh: '记住' },
  forget: { en: 'Forget fact', zh: '忘掉记忆' },
} satisfies Catalogue;

/** What the guided turn writes into a reply. */
export const guidedReplies = {
  savedOne: {
    en: '{what, select, added {Added {title}{due, select, none {} other { · {due}}}.} done {Ticked off {title}.} reopened {{title} is open again.} moved {Moved {title} to {due}.} undated {{title} has no date now.} deleted {Deleted {title}.} other {Changed {title}.}}',
    zh: '{what, select, added {已添加{title}{due, select, none {} other {，{due}}}。} done {已完成{title}。} reopened {{title}已恢复为未完成。} moved {{title}已改到{due}。} undated {已去掉{title}的日期。} deleted {已删除{title}。} other {已修改{title}。}}',
  },
  savedMany: {
    en: '{what, select, added {Added} done {Ticked off} reopened {Reopened} moved {Moved} deleted {Deleted} other {Changed}} {count} to-dos.',
    zh: '已{what, select, added {添加} done {完成} reopened {恢复} moved {改期} deleted {删除} other {修改}} {count} 条待办。',
  },
  pending: { en: 'This waits for your approval.', zh: '这项改动需要你确认。' },
  unchanged: { en: 'It was so already, so nothing changed.', zh: '本来就是这样，没有改动。' },
  failed: { en: 'That did not work, and nothing changed: {error}', zh: '这次没有成功，没有改动：{error}' },
  leftAlone: { en: 'All right. I left your list as it is.', zh: '好的，清单没有改动。' },
  remembered: { en: 'I will remember that.', zh: '记住了。' },
  forgotten: { en: 'That is forgotten.', zh: '已经忘掉了。' },
  recalled: {
    en: '{count, plural, =0 {I have nothing stored about you.} other {This is what I remember.}}',
    zh: '{count, plural, =0 {我还没有记下关于你的事。} other {我记得这些。}}',
  },

  confirm: {
    en: '{intent, select, add {Add {title} to your list} done {Tick off {title}} reopen {Reopen {title}} move {Move {title}} delete {Delete {title}} remember {Remember {title}} other {Change {title}}}?',
    zh: '要{intent, select, add {把{title}加入待办} done {勾掉{title}} reopen {恢复{title}} move {给{title}改期} delete {删除{title}} remember {记住{title}} other {修改{title}}}吗？',
  },
  whichOne: {
    en: 'Which one should I {intent, select, done {tick off} reopen {reopen} move {move} delete {delete} other {change}}?',
    zh: '要{intent, select, done {勾掉} reopen {恢复} move {改期} delete {删除} other {修改}}哪一条？',
  },
  allOfThem: { en: 'Yes, these {count}', zh: '是的，这 {count} 条' },
  addIt: { en: '{count, plural, one {Add it} other {Add them}}', zh: '加入待办' },
  addCommand: { en: 'Add: {text}', zh: '添加：{text}' },
  moveIt: { en: 'Move it', zh: '给它改期' },
  twin: {
    en: '{title} is on your list already. What should I do?',
    zh: '{title}已经在待办里了。要怎么处理？',
  },
  changeHow: {
    en: '{intent, select, move {To when? Give a day or a time, such as “Friday 3pm”.} other {I could not tell what to change it to, so I changed nothing.}}',
    zh: '{intent, select, move {改到什么时候？请告诉我日期或时间，比如“周五下午三点”。} other {没看懂要改成什么，所以没有改动。}}',
  },
  notFound: {
    en: 'I could not tell which to-do you mean, so I changed nothing. Name it by words from its title.',
    zh: '没找到你说的那条待办，所以没有改动。请用标题里的词指明它。',
  },
  noneSuch: { en: 'You have no such to-dos, so nothing changed.', zh: '没有这样的待办，所以没有改动。' },
  rememberIt: { en: 'Remember it', zh: '记住' },
  rememberWhat: { en: 'What should I remember?', zh: '要记住什么？' },
  forgetWhich: { en: 'Pick what I should forget.', zh: '请选择要忘掉的内容。' },
  noSuchFact: { en: 'I remember no such thing, so nothing changed.', zh: '我没有记过这件事，所以没有改动。' },

  listed: {
    en: '{what}: {more, select, true {more than {count}} other {{count, plural, =0 {nothing} one {# to-do} other {# to-dos}}}}.',
    zh: '{what}：{more, select, true {超过 {count} 条} other {{count, plural, =0 {没有} other {# 条}}}}。',
  },
  state: {
    en: '{state, select, done {Done} any {Done or not} other {Still to do}}',
    zh: '{state, select, done {已完成} any {全部} other {未完成}}',
  },
  overdue: { en: 'overdue', zh: '已逾期' },
  undated: { en: 'no date', zh: '无日期' },
  priority: {
    en: '{priority} priority',
    zh: '{priority, select, high {高} low {低} other {普通}}优先级',
  },
  matching: {
    en: '{count, plural, =0 {That is no longer on your list.} other {# to-dos match.}}',
    zh: '{count, plural, =0 {它已经不在清单里了。} other {有 # 条相关的待办。}}',
  },
  status: {
    en: '{title} is {done, select, true {done} other {still to do{due, select, none {, and has no date} other { · {due}}}}}.',
    zh: '{title}{done, select, true {已经完成} other {还没完成，{due, select, none {没有日期} other {时间是{due}}}}}。',
  },

  tooHard: {
    en: 'That takes research or long writing, which this small model cannot do well. Connect a larger one for it.',
    zh: '这需要查资料或写长文，现在的小模型做不好。请连接一个更大的模型来处理。',
  },
  tooLong: {
    en: 'This small model reads messages of up to {limit} characters, so I changed nothing. Send it in parts, or connect a larger model.',
    zh: '现在的小模型只能处理 {limit} 字以内的消息，所以没有改动。请分几次发送，或连接一个更大的模型。',
  },
  passages: {
    en: 'These passages match your words best. To have a document explained or rewritten, connect a larger model.',
    zh: '这些段落和你的问题最相关。如需讲解或改写文档，请连接一个更大的模型。',
  },
} satisfies Catalogue;

import type { Catalogue } from './catalogue';

export const chat = {
  welcome: { en: 'What needs doing?', zh: '有什么要办的？' },
  welcomeHint: {
    en: 'Say it in your own words. Every change can be undone.',
    zh: '像平时说话那样告诉我，每次改动都能撤销。',
  },
  starterRemind: { en: 'Remind me to read tomorrow at 9', zh: '明天9点提醒我读书' },
  starterToday: { en: "What's on today?", zh: '今天有什么安排？' },
  starterWeather: { en: 'Will I need an umbrella in Hangzhou this weekend?', zh: '这周末在杭州需要带伞吗？' },

  message: { en: 'Message', zh: '消息' },
  placeholder: { en: 'Add a to-do, or ask anything', zh: '记个待办，或者问点什么' },
  send: { en: 'Send', zh: '发送' },
  stop: { en: 'Stop', zh: '停止' },
  tooLong: {
    en: 'A message can have {limit, number} characters. Take out {excess, number}, or send it in parts.',
    zh: '一条消息最多 {limit, number} 个字符。请删去 {excess, number} 个，或分几次发送。',
  },

  conversation: { en: 'Conversation', zh: '对话内容' },
  you: { en: 'You', zh: '你' },
  earlier: { en: 'Load earlier messages', zh: '加载更早的消息' },
  jump: { en: 'Jump to the latest', zh: '回到最新消息' },
  thinking: { en: 'Thinking…', zh: '思考中…' },
  longWait: { en: 'Still working. Some models take a minute.', zh: '仍在处理，有些模型需要一分钟左右。' },
  reasoning: { en: 'Reasoning', zh: '思考过程' },
  stopped: { en: 'Stopped', zh: '已停止' },
  interrupted: { en: 'The reply was cut off before it finished.', zh: '回复还没完成就中断了。' },
  modelSettings: { en: 'Model settings', zh: '模型设置' },
  regenerate: { en: 'Regenerate', zh: '重新生成' },
  editMessage: { en: 'Edit message', zh: '编辑消息' },
  editHint: { en: 'Changes made by the old reply will be undone.', zh: '原回复所做的改动会被撤销。' },
  resend: { en: 'Send again', zh: '重新发送' },

  todos: { en: 'To-dos', zh: '待办' },
  settings: { en: 'Settings', zh: '设置' },
  notifications: { en: 'Notifications', zh: '通知' },
  keys: { en: 'Keyboard shortcuts', zh: '键盘快捷键' },
  keySearch: { en: 'Search chats', zh: '搜索对话' },
  keyNew: { en: 'Start a new chat', zh: '开始新对话' },
  keyWrite: { en: 'Write a message', zh: '输入消息' },
  keyBreak: { en: 'New line', zh: '换行' },
  keyToast: { en: 'Go to the latest notice and its Undo', zh: '转到最新提示及其撤销按钮' },
  keyStop: { en: 'Stop the reply', zh: '停止回复' },
  keyList: { en: 'Show this list', zh: '显示快捷键列表' },

  pageMissing: { en: 'There is no such page', zh: '没有这个页面' },
  pageMissingHint: { en: 'Check the address, or go back to the chat.', zh: '请检查网址，或返回对话。' },
  backToChat: { en: 'Back to the chat', zh: '返回对话' },
  pageFailed: { en: 'This page stopped working', zh: '页面出错了' },
  pageFailedHint: {
    en: 'Your chats and to-dos are safe. Reload to carry on.',
    zh: '对话和待办都还在，重新加载即可继续。',
  },
  reload: { en: 'Reload', zh: '重新加载' },
  nothingSaved: {
    en: 'Nothing was saved. This reply says that something changed, but nothing did.',
    zh: '没有保存任何内容。这条回复声称做了修改，但实际上并没有。',
  },
} satisfies Catalogue;

import type { ErrorCatalogue } from '../catalogue';

export const chatErrors = {
  message_too_long: {
    status: 413,
    en: 'A message can have at most {limit, number} characters. Shorten it, or send it in parts.',
    zh: '一条消息最多 {limit, number} 个字符。请缩短，或分几次发送。',
  },
  session_busy: {
    status: 409,
    en: 'A reply is still being written in this session. Wait for it, or stop it.',
    zh: '这个会话还有一条回复正在生成。请稍等，或先停止它。',
  },
  not_latest_turn: {
    status: 409,
    en: 'Only the latest message can be retried, regenerated or edited. Reload to see it.',
    zh: '只能重试、重新生成或编辑最新的一条消息。请刷新页面。',
  },
  turn_not_undone: {
    status: 409,
    en: 'What that reply changed can no longer be undone, so running it again could do it twice. Send a new message instead.',
    zh: '那条回复所做的修改已无法撤销，重新运行可能会重复修改。请改为发送一条新消息。',
  },
  rate_limited: {
    status: 429,
    en: 'That is more than the limit of {limit} a minute. Try again in {seconds} seconds.',
    zh: '已超过每分钟 {limit} 次的上限。请在 {seconds} 秒后重试。',
  },
  turn_too_long: {
    status: 504,
    en: 'The reply passed its limit of {minutes} minutes. Retry to go on from here.',
    zh: '回复超过了 {minutes} 分钟的上限。点击重试可从这里继续。',
  },
  turn_interrupted: {
    status: 503,
    en: 'Errand stopped while writing this reply. What it had done is shown above. Retry to go on.',
    zh: 'Errand 在生成这条回复时中断了，已完成的部分见上方。点击重试可继续。',
  },
  repeated_call: {
    status: 409,
    en: 'The same call was made before, so it was not run again.',
    zh: '相同的调用已经执行过，因此没有再次执行。',
  },
  too_many_calls: {
    status: 429,
    en: 'This reply has reached its limit of steps, so this one was not run.',
    zh: '这条回复已达到步数上限，因此没有执行这一步。',
  },
  bad_tool_call: {
    status: 502,
    en: 'The model asked for something in a form that Errand could not use, so it was not done.',
    zh: '模型发出的请求格式无法使用，因此没有执行。',
  },
} satisfies ErrorCatalogue;

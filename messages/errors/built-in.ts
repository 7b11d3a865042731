import type { ErrorCatalogue } from '../catalogue';

export const builtInErrors = {
  built_in_memory: {
    status: 503,
    en: 'The built-in model does not fit in this machine’s free memory. Close other programs and try again, or connect a model that runs elsewhere.',
    zh: '这台机器的可用内存不足，无法运行内置模型。请关闭其他程序后重试，或连接在别处运行的模型。',
  },
  built_in_killed: {
    status: 503,
    en: 'The system ended the built-in model, most likely for lack of memory. Close other programs and try again.',
    zh: '内置模型被系统终止了，很可能是内存不足。请关闭其他程序后重试。',
  },
  built_in_crashed: {
    status: 503,
    en: 'The built-in model crashed ({how}). Try again, and it starts afresh.',
    zh: '内置模型崩溃了（{how}）。请重试，它会重新启动。',
  },
  built_in_too_long: {
    status: 422,
    en: 'This is more text than the built-in model can read at once. Send a shorter message.',
    zh: '内容超出了内置模型一次能读取的长度，请缩短消息。',
  },
  built_in_unloaded: {
    status: 503,
    en: 'The built-in model was unloaded while it worked on this. Try again.',
    zh: '内置模型在处理过程中被卸载了，请重试。',
  },
  built_in_failed: {
    status: 503,
    en: 'The built-in model could not run {file}. If the file is damaged, download it again. The runtime said: {detail}',
    zh: '内置模型无法运行 {file}。如果文件已损坏，请重新下载。运行时的说明：{detail}',
  },
  model_not_guided: {
    status: 502,
    en: '{host} did not hold its answer to the {by, select, schema {JSON schema} other {grammar}}. In Settings, choose the other way of guiding it, or none.',
    zh: '{host} 的回答没有遵守{by, select, schema { JSON Schema} other {语法约束}}。请在设置中换一种引导方式，或关闭引导。',
  },
} satisfies ErrorCatalogue;

import type { Catalogue } from './catalogue';

export const builtIn = {
  offer: { en: 'Choose a model', zh: '选择模型' },
  offerTitle: { en: 'On this computer', zh: '在本机运行' },
  offerText: {
    en: '{name} is small, free and private, and needs no key.',
    zh: '{name} 是免费的小模型，无需密钥，对话留在本机。',
  },
  offerAction: { en: 'Use the built-in model', zh: '使用内置模型' },
  meanwhile: {
    en: 'Simple requests, like those below, work without a model.',
    zh: '像下面这样的简单请求，没有模型也能用。',
  },

  title: { en: 'Built-in model', zh: '内置模型' },
  hint: {
    en: 'Runs on the computer that runs Errand, with no key.',
    zh: '在运行 Errand 的电脑上运行，无需密钥。',
  },
  downloadSize: { en: '{size, number, ::.#} GB download', zh: '下载 {size, number, ::.#} GB' },
  size: { en: '{size, number, ::.#} GB', zh: '{size, number, ::.#} GB' },
  memory: {
    en: 'Needs {measured, select, true {} other {about }}{size, number, ::.#} GB of memory',
    zh: '需要{measured, select, true {} other {约}} {size, number, ::.#} GB 内存',
  },
  licence: { en: '{name} licence', zh: '{name} 许可' },
  littleMemory: {
    en: 'This computer has {size, number, ::.#} GB of memory, so it may be very slow, or not start.',
    zh: '本机只有 {size, number, ::.#} GB 内存，模型可能很慢，或无法启动。',
  },
  unmeasured: { en: 'Unmeasured', zh: '未经评测' },
  inUse: { en: 'In use', zh: '使用中' },
  namedFile: {
    en: 'This file is named by ERRAND_MODEL_FILE, in the environment or .env. To use another model, edit or remove it and restart Errand.',
    zh: '此文件由环境变量或 .env 中的 ERRAND_MODEL_FILE 指定。如需使用其他模型，请修改或移除它，然后重启 Errand。',
  },

  download: { en: 'Download and use', zh: '下载并使用' },
  resume: { en: 'Resume', zh: '继续下载' },
  use: { en: 'Use', zh: '使用' },
  stopUsing: { en: 'Stop using', zh: '停用' },
  remove: { en: 'Remove the files', zh: '删除文件' },
  reallyRemove: { en: 'Yes, remove', zh: '确认删除' },
  confirmRemove: {
    en: 'Remove the files of {name}? You can download them again.',
    zh: '删除 {name} 的文件？以后可以重新下载。',
  },
  confirmRemoveForServer: {
    en: 'Remove the files of {name}? Messages will go to the saved server again.',
    zh: '删除 {name} 的文件？之后消息会重新发送到已保存的服务。',
  },

  downloadOf: { en: 'Download of {name}', zh: '{name} 的下载进度' },
  downloading: { en: 'Downloading {name}', zh: '正在下载 {name}' },
  received: {
    en: '{received, number, ::.00} of {total, number, ::.#} GB',
    zh: '{received, number, ::.00} / {total, number, ::.#} GB',
  },
  paused: {
    en: 'Stopped at {received, number, ::.00} of {total, number, ::.#} GB',
    zh: '已暂停：{received, number, ::.00} / {total, number, ::.#} GB',
  },
  minutesLeft: {
    en: '{minutes, plural, =0 {under a minute} one {about a minute} other {about # minutes}} left',
    zh: '{minutes, plural, =0 {还剩不到 1 分钟} other {还剩约 # 分钟}}',
  },
  hoursLeft: { en: 'about {hours, number} hours left', zh: '还剩约 {hours, number} 小时' },
  checking: { en: 'Checking the files…', zh: '正在校验文件…' },
  converting: { en: 'Preparing the files…', zh: '正在处理文件…' },
  downloadFailed: { en: 'The download of {name} failed.', zh: '{name} 下载失败。' },
  details: { en: 'Details', zh: '详情' },

  unloaded: {
    en: 'Resting. It loads when someone starts to write.',
    zh: '已休眠，有人输入消息时会自动加载。',
  },
  loading: { en: 'Loading…', zh: '正在加载…' },
  warming: { en: 'Warming up. The first time can take two minutes.', zh: '正在预热，第一次可能需要两分钟。' },
  ready: { en: 'Ready.', zh: '已就绪。' },
  starting: {
    en: 'The built-in model is warming up. The first time can take two minutes.',
    zh: '内置模型正在预热，第一次可能需要两分钟。',
  },
  notRunning: {
    en: 'The built-in model is not running. Simple requests still work.',
    zh: '内置模型未能运行，简单请求仍然可用。',
  },
} satisfies Catalogue;

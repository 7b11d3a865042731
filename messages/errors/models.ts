import type { ErrorCatalogue } from '../catalogue';

export const modelErrors = {
  no_model: {
    status: 503,
    en: 'No model is connected yet. Connect one in Settings, then try again.',
    zh: '还没有连接模型。请先在设置中连接一个，然后重试。',
  },
  model_key: {
    status: 502,
    en: '{host} needs a valid API key. Check the key in Settings.',
    zh: '{host} 需要有效的 API 密钥，请在设置中检查密钥。',
  },
  model_key_unreadable: {
    status: 409,
    en: 'The saved API key cannot be decrypted, because secret.key in the data folder is missing or has changed. Enter the key again in Settings.',
    zh: '无法解密已保存的 API 密钥：数据目录中的 secret.key 已丢失或被更改。请在设置中重新输入密钥。',
  },
  model_forbidden: {
    status: 502,
    en: '{host} did not allow the use of {model}. Check what your API key may use. It said: {detail}',
    zh: '{host} 不允许使用 {model}，请检查 API 密钥的权限。对方的说明：{detail}',
  },
  model_unknown: {
    status: 502,
    en: '{host} has no model called {model}. Choose another in Settings.',
    zh: '{host} 上没有名为 {model} 的模型，请在设置中另选一个。',
  },
  model_unnamed: {
    status: 503,
    en: '{host} lists no chat model. Load one there, or set OPENAI_MODEL to its name.',
    zh: '{host} 没有列出可用的对话模型。请先在该服务上加载模型，或将 OPENAI_MODEL 设为模型名称。',
  },
  model_rate_limit: {
    status: 429,
    en: 'The rate limit at {host} has been reached. Wait a moment, then try again.',
    zh: '已达到 {host} 的请求频率上限，请稍等片刻再试。',
  },
  model_quota: {
    status: 502,
    en: 'Your account at {host} is out of credit. Top it up, or choose another model in Settings.',
    zh: '你在 {host} 的账户额度已用完。请充值，或在设置中换一个模型。',
  },
  model_context: {
    status: 502,
    en: 'This is more text than {model} can read at once. Lower the context size in Settings, or send a shorter message.',
    zh: '内容超出了 {model} 一次能读取的长度。请在设置中调小上下文长度，或缩短消息。',
  },
  model_no_tools: {
    status: 502,
    en: '{model} did not call a tool, and Errand needs tools to do anything. Choose a model with tool calling; llama.cpp also needs --jinja.',
    zh: '{model} 没有调用工具，而 Errand 的功能都依赖工具。请选择支持工具调用的模型；llama.cpp 还需要加上 --jinja 启动。',
  },
  model_unreachable: {
    status: 502,
    en: 'The model server at {host} cannot be reached. Check that it is running and that the address is right.',
    zh: '连接不上模型服务 {host}。请确认它正在运行，且地址无误。',
  },
  model_address: {
    status: 502,
    en: '{host} has no chat API at that address. Check the base URL; it usually ends in /v1.',
    zh: '{host} 的这个地址没有对话接口。请检查接口地址，它通常以 /v1 结尾。',
  },
  model_redirect: {
    status: 502,
    en: '{host} redirected the request, and Errand does not follow redirects with your messages. Use the final address as the base URL.',
    zh: '{host} 重定向了请求，Errand 不会把你的消息发往其他地址。请直接填写最终的接口地址。',
  },
  model_stream_cut: {
    status: 502,
    en: 'The connection to {host} broke before the reply was finished. Try again.',
    zh: '回复还没结束，与 {host} 的连接就中断了。请重试。',
  },
  model_timeout: {
    status: 504,
    en: 'The model took too long to answer. Try again, or choose a faster one in Settings.',
    zh: '模型响应超时。请重试，或在设置中换一个更快的模型。',
  },
  model_bad_reply: {
    status: 502,
    en: '{host} sent a reply that Errand cannot read. Check that the base URL is an OpenAI-compatible API.',
    zh: '无法识别 {host} 返回的内容。请确认接口地址是兼容 OpenAI 的接口。',
  },
  model_no_answer: {
    status: 502,
    en: 'The model gave no usable answer. Try again.',
    zh: '模型没有给出可用的回答，请重试。',
  },
  model_failed: {
    status: 502,
    en: '{model} at {host} could not answer. Try again, or choose another model. It said: {detail}',
    zh: '{host} 上的 {model} 未能回答。请重试，或换一个模型。对方的说明：{detail}',
  },
  model_list_failed: {
    status: 502,
    en: '{host} gave no list of models. Check the base URL (it usually ends in /v1), or type the model’s name.',
    zh: '{host} 没有返回模型列表。请检查接口地址（通常以 /v1 结尾），或直接输入模型名称。',
  },
  model_set_by_environment: {
    status: 409,
    en: 'The model is set by OPENAI_API_KEY or OPENAI_BASE_URL. Change or remove them, then restart Errand.',
    zh: '模型由 OPENAI_API_KEY 或 OPENAI_BASE_URL 指定。请修改或移除它们，然后重启 Errand。',
  },
} satisfies ErrorCatalogue;

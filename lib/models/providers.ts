import { isLoopback } from '../http/loopback';

interface Preset {
  baseUrl: string;
  /** Another host that serves the same API. */
  otherHost?: string;
  /** Left out where only the server knows what it has. */
  model?: string;
  /** Set for hosted services, and low enough for each of their current chat models. */
  contextTokens?: number;
  /** Where earlier reasoning is sent back, if not in `reasoning_content`. */
  reasoningField?: string;
  /** Added to every request. */
  extraBody?: Record<string, unknown>;
}

const presets = {
  openai: { baseUrl: 'https://api.openai.com/v1', model: 'gpt-5.4-mini', contextTokens: 128_000 },
  deepseek: {
    baseUrl: 'https://api.deepseek.com',
    model: 'deepseek-v4-flash',
    contextTokens: 128_000,
    // While it thinks, DeepSeek refuses a history that lacks its earlier reasoning.
    extraBody: { thinking: { type: 'disabled' } },
  },
  qwen: {
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    otherHost: 'dashscope-intl.aliyuncs.com',
    model: 'qwen-plus',
    contextTokens: 32_000,
    extraBody: { enable_thinking: false },
  },
  hunyuan: {
    baseUrl: 'https://tokenhub.tencentmaas.com/v1',
    otherHost: 'tokenhub-intl.tencentmaas.com',
    model: 'hy3',
    contextTokens: 32_000,
  },
  openrouter: { baseUrl: 'https://openrouter.ai/api/v1', contextTokens: 32_000, reasoningField: 'reasoning' },
  ollama: { baseUrl: 'http://localhost:11434/v1', reasoningField: 'reasoning' },
  lmstudio: { baseUrl: 'http://localhost:1234/v1' },
  llamacpp: { baseUrl: 'http://localhost:8080/v1' },
  custom: { baseUrl: '' },
} satisfies Record<string, Preset>;

export type Provider = keyof typeof presets;

export const PRESETS: Record<Provider, Preset> = presets;
export const PROVIDERS = Object.keys(presets) as Provider[];

export const isHosted = (provider: Provider) => PRESETS[provider].contextTokens !== undefined;

function hostOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { host, hostname, port } = new URL(address);
  return isLoopback(hostname) ? `localhost:${port}` : host;
}

export function providerAt(address: string): Provider {
  const host = hostOf(address);
  const serves = ({ baseUrl, otherHost }: Preset) => host && [hostOf(baseUrl), otherHost].includes(host);
  return PROVIDERS.find((provider) => serves(PRESETS[provider])) ?? 'custom';
}

/** Local servers drop what passes their context without a word, so their default is the smallest usual one. */
export function defaultContextTokens(provider: Provider, baseUrl: string): number {
  const hosted = provider === 'custom' && baseUrl.startsWith('https:') && URL.canParse(baseUrl);
  return (
    PRESETS[provider].contextTokens ?? (hosted && !isLoopback(new URL(baseUrl).hostname) ? 32_000 : 4096)
  );
}

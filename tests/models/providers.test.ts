import { expect, test } from 'vitest';
import { providerAt } from '@/lib/models/providers';

test.each([
  ['https://api.openai.com/v1', 'openai'],
  ['https://dashscope.aliyuncs.com/compatible-mode/v1', 'qwen'],
  ['https://dashscope-intl.aliyuncs.com/compatible-mode/v1', 'qwen'],
  ['https://tokenhub-intl.tencentmaas.com/v1', 'hunyuan'],
  ['http://localhost:11434/v1', 'ollama'],
  ['http://127.0.0.1:11434/v1', 'ollama'],
  ['http://127.0.0.1:9000/v1', 'custom'],
  ['https://models.example/v1', 'custom'],
  ['no address', 'custom'],
])('%s selects %s', (address, provider) => {
  expect(providerAt(address)).toBe(provider);
});

import { generateText, isStepCount, streamText, tool } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { config } from '@/lib/config';
import { currentModels, languageModel } from '@/lib/models/connect';
import { defaultContextTokens } from '@/lib/models/providers';
import { useModelServer } from '../support/model';
import { startServer } from '../support/server';

const server = useModelServer();
const tools = { echo: tool({ inputSchema: z.object({ word: z.string() }), execute: ({ word }) => word }) };
const connect = (provider) => languageModel({ provider, baseUrl: server.baseUrl, model: 'gpt-5.4-mini' });

describe.each([
  ['custom', '/v1/chat/completions'],
  ['openai', '/v1/responses'],
])('%s', (provider, path) => {
  test.each([
    ['streamed', streamText],
    ['whole', generateText],
  ])('runs a %s tool loop and counts its tokens', async (_, call) => {
    const calls = ['雨', 'sun'].map((word) => ({ tool: 'echo', input: { word } }));
    server.script({ reasoning: 'Two words.', tools: calls }, { text: '好的 🌦 done' });
    const result = await call({ model: connect(provider), prompt: 'Go', tools, stopWhen: isStepCount(3) });
    expect(await result.text).toBe('好的 🌦 done');
    expect((await result.steps)[0].toolResults.map(({ output }) => output)).toEqual(['雨', 'sun']);
    expect((await result.totalUsage).totalTokens).toBe(60);
    expect(server.requests.map((request) => request.path)).toEqual([path, path]);
  });

  test('hangs up on the server when stopped, and reports no failure', async () => {
    server.script({ text: 'Once upon', hang: true });
    const stop = new AbortController();
    const types = [];
    for await (const part of streamText({ model: connect(provider), prompt: 'Go', abortSignal: stop.signal })
      .stream) {
      types.push(part.type);
      if (part.type === 'text-delta') stop.abort();
    }
    expect(types).toContain('abort');
    expect(types).not.toContain('error');
    await vi.waitFor(() => expect(server.requests[0].left).toBe(true), 10_000);
  });
});

test('tells OpenAI to store nothing, beside a call’s own options', async () => {
  server.script({ text: 'Hi' });
  await generateText({ model: connect('openai'), prompt: 'Hi', providerOptions: { openai: { user: 'me' } } });
  expect(server.requests[0].body).toMatchObject({ store: false, user: 'me' });
});

test('does not let the OpenAI provider find a key of its own', async ({ onTestFinished }) => {
  vi.stubEnv('OPENAI_API_KEY', 'from-the-environment');
  onTestFinished(() => void vi.unstubAllEnvs());
  server.script({ text: 'Hi' });
  await generateText({ model: connect('openai'), prompt: 'Hi' });
  expect(JSON.stringify(server.requests)).not.toContain('from-the-environment');
});

test('turns DeepSeek’s thinking off', async () => {
  server.script({ text: 'Hi' });
  await generateText({ model: connect('deepseek'), prompt: 'Hi' });
  expect(server.requests[0].body.thinking).toEqual({ type: 'disabled' });
});

test('a key alone means OpenAI', async () => {
  Object.assign(config(), { apiKey: 'key', baseUrl: undefined, model: undefined });
  expect(await currentModels()).toMatchObject({
    assistant: { provider: 'openai.responses', modelId: 'gpt-5.4-mini' },
    contextTokens: 128_000,
  });
});

test('an address alone means the server’s first model', async () => {
  config().model = undefined;
  const model = { modelId: 'scripted' };
  expect(await currentModels()).toMatchObject({ assistant: model, sql: model, contextTokens: 4096 });
});

test('asks for the server’s first model once a minute, not in every turn', async ({ onTestFinished }) => {
  let listings = 0;
  const bare = await startServer(() => ({ data: [{ id: `model-${++listings}` }] }));
  onTestFinished(() => bare.close());
  Object.assign(config(), { baseUrl: bare.origin, model: undefined });
  const name = async () => (await currentModels()).assistant.modelId;
  expect([await name(), await name()]).toEqual(['model-1', 'model-1']);
  vi.setSystemTime(Date.now() + 61_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await name()).toBe('model-2');
});

test.each([{ data: [{ id: 'nomic-embed-text' }] }, { data: null }, 'not a list'])(
  'says what to set when the server lists %j',
  async (list) => {
    const bare = await startServer(() => list);
    Object.assign(config(), { baseUrl: bare.origin, model: undefined });
    await expect(currentModels().finally(() => bare.close())).rejects.toThrow('set OPENAI_MODEL');
  },
);

test('the nested model and the context size have settings of their own', async () => {
  Object.assign(config(), { sqlModel: 'small', contextTokens: 9000 });
  expect(await currentModels()).toMatchObject({
    assistant: { modelId: 'scripted' },
    sql: { modelId: 'small' },
    contextTokens: 9000,
  });
});

test.each([
  ['http://nas.test:11434/v1', 4096],
  ['https://localhost/v1', 4096],
  ['https://models.test/v1', 32_000],
])('assumes that %s reads %i tokens', (baseUrl, tokens) => {
  expect(defaultContextTokens('custom', baseUrl)).toBe(tokens);
});

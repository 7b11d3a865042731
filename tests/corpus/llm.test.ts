import { readFileSync } from 'node:fs';
import { generateText, isStepCount, streamText, tool } from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { languageModel } from '@/lib/models/connect';
import { explainModelFailure } from '@/lib/models/failure';
import { useModelServer } from '../support/model';
import { eventStream } from '../support/model-wire';

const server = useModelServer();
const read = (name) => readFileSync(`${process.env.ERRAND_CORPUS_DIR}/services/samples/llm/${name}`, 'utf8');

function recorded(name) {
  if (name.endsWith('.json')) return { status: 200, body: read(name) };
  if (name.endsWith('.sse')) return { raw: read(name) };
  return {
    raw: eventStream(
      read(name)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ),
  };
}

const place = z.object({ location: z.string() });
const point = z.object({ latitude: z.number(), longitude: z.number() });
const asking = (provider) => ({
  model: languageModel({ provider, baseUrl: server.baseUrl, model: 'recorded' }),
  prompt: 'Go',
  tools: {
    weather: tool({ inputSchema: z.union([place, point]), execute: () => 'Sunny' }),
    get_capital: tool({ inputSchema: z.object({ country: z.string() }), execute: () => 'London' }),
  },
  stopWhen: isStepCount(2),
});

test.each([
  ['deepseek', 'deepseek-tool-call.json', 'reasoning_content'],
  ['deepseek', 'deepseek-tool-call.chunks.jsonl', 'reasoning_content'],
  ['qwen', 'qwen-tool-call.json', undefined],
  ['qwen', 'qwen-tool-call.chunks.jsonl', undefined],
  ['ollama', 'ollama-qwen3-stream-tool-call.sse', 'reasoning'],
  ['openrouter', 'openrouter-stream-tool-call.sse', undefined],
])('%s: runs the call in %s, and sends it back with its reasoning', async (provider, name, field) => {
  server.script(recorded(name), { text: 'Sunny.' });
  const result = await (name.endsWith('.json') ? generateText : streamText)(asking(provider));
  const [step] = await result.steps;
  expect(step.toolResults).toMatchObject([{ toolName: 'weather', output: 'Sunny' }]);
  const [, sent] = server.requests[1].body.messages;
  expect(read(name)).toContain(`"${sent.tool_calls[0].id}"`);
  expect(Boolean(step.reasoningText)).toBe(Boolean(field));
  expect(sent[field]).toBe(step.reasoningText);
});

test('follows OpenAI’s recorded exchange, with the same second request', async () => {
  const { messages } = JSON.parse(read('openai-stream-2-request.json'));
  server.script(recorded('openai-stream-1-tool-call.sse'), recorded('openai-stream-2-answer.sse'));
  const result = streamText({ ...asking('custom'), prompt: messages[0].content });
  expect(await result.text).toContain('London');
  expect(server.requests[1].body.messages).toEqual(messages);
});

test('reports the error inside OpenRouter’s 200 stream', async () => {
  server.script(recorded('openrouter-stream-error-in-200.sse'));
  const failures = [];
  await streamText({
    ...asking('openrouter'),
    onError: ({ error }) => void failures.push(error),
  }).consumeStream();
  expect(failures).toMatchObject([{ code: 'model_failed', message: expect.stringMatching(/limit/) }]);
});

test('passes on OpenAI’s refusal of a parameter, which Errand does not send', async () => {
  const body = JSON.parse(read('openai-error-max-tokens.json'));
  server.script({ status: 400, body });
  expect(await generateText(asking('custom')).catch(explainModelFailure)).toMatchObject({
    code: 'model_failed',
    message: expect.stringContaining(body.error.message),
  });
  expect(server.requests[0].body).not.toHaveProperty(body.error.param);
});

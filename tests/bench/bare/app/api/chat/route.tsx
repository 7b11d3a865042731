/** The baseline: an AI SDK streaming route that stores nothing. */
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  generateText,
  isStepCount,
  streamText,
  tool,
  toUIMessageStream,
} from 'ai';
import { z } from 'zod';

const model = createOpenAICompatible({ name: 'bench', baseURL: process.env.OPENAI_BASE_URL ?? '' })('bench');

const todo = tool({
  inputSchema: z.object({ crud: z.string(), request: z.string() }),
  execute: async ({ request }) => (await generateText({ model, prompt: request })).text,
});

export async function POST(request: Request) {
  const { message } = await request.json();
  const { stream } = streamText({
    model,
    messages: await convertToModelMessages([message]),
    // Only the to-do turn pays for a tool.
    ...(message.parts[0].text === 'todo' && { tools: { todo }, stopWhen: isStepCount(2) }),
  });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
}

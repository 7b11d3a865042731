import { createUIMessageStreamResponse } from 'ai';
import { chat, chatRequestSchema } from '@/lib/assistant/chat';
import { route } from '@/lib/http/route';
import { streamHeaders } from '@/lib/http/stream-headers';

export const POST = route({ body: chatRequestSchema }, async ({ owner, body }) =>
  createUIMessageStreamResponse({ stream: await chat(owner, body), headers: streamHeaders() }),
);

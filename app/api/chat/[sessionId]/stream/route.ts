import { createUIMessageStreamResponse } from 'ai';
import { z } from 'zod';
import { rejoinReply } from '@/lib/assistant/running';
import { route } from '@/lib/http/route';
import { streamHeaders } from '@/lib/http/stream-headers';

export const GET = route({ params: z.object({ sessionId: z.guid() }) }, async ({ owner, params }) => {
  const stream = await rejoinReply(owner.id, params.sessionId);
  return stream
    ? createUIMessageStreamResponse({ stream, headers: streamHeaders() })
    : new Response(null, { status: 204 });
});

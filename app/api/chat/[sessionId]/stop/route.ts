import { z } from 'zod';
import { stopReply } from '@/lib/assistant/running';
import { route } from '@/lib/http/route';

export const POST = route({ params: z.object({ sessionId: z.guid() }) }, async ({ owner, params }) => ({
  stopped: await stopReply(owner.id, params.sessionId),
}));

import { z } from 'zod';
import { stopReply } from '@/lib/assistant/running';
import { byUuid, route } from '@/lib/http/route';
import { deleteSession, renameSession } from '@/lib/sessions/sessions';

const rename = z.object({ title: z.string().trim().min(1).max(200) });

export const PATCH = route({ params: byUuid, body: rename }, ({ owner, params, body }) =>
  renameSession(owner.id, params.id, body.title),
);

export const DELETE = route({ params: byUuid }, async ({ owner, params }) => {
  await stopReply(owner.id, params.id);
  return deleteSession(owner.id, params.id);
});

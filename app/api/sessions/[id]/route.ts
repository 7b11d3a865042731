import { z } from 'zod';
import { stopReply } from '@/lib/assistant/running';
import { byUuid, route } from '@/lib/http/route';
import { deleteSession, getSession, updateSession } from '@/lib/sessions/sessions';

/** A null `speaker` takes the session back from a specialist. */
const fields = z.object({ title: z.string().trim().min(1).max(200), speaker: z.null() }).partial();

export const GET = route({ params: byUuid }, ({ owner, params }) => getSession(owner.id, params.id));

export const PATCH = route({ params: byUuid, body: fields }, ({ owner, params, body }) =>
  updateSession(owner.id, params.id, body),
);

export const DELETE = route({ params: byUuid }, async ({ owner, params }) => {
  await stopReply(owner.id, params.id);
  return deleteSession(owner.id, params.id);
});

import { z } from 'zod';
import { nameSchema } from '@/lib/accounts/schema';
import { createToken, listTokens } from '@/lib/accounts/tokens';
import { route } from '@/lib/http/route';

export const GET = route({ access: 'session' }, async ({ owner }) => ({
  items: await listTokens(owner.id),
  nextCursor: null,
}));

export const POST = route({ access: 'session', body: z.object({ name: nameSchema }) }, ({ owner, body }) =>
  createToken(owner.id, body.name),
);

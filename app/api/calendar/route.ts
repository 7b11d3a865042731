import { AppError } from '@/lib/errors';
import { route } from '@/lib/http/route';
import { createFeed, hasFeed, revokeFeed } from '@/lib/transfer/export/feed';

export const GET = route({}, async ({ owner }) => ({ exists: await hasFeed(owner.id) }));

export const POST = route({}, async ({ owner, by }) => {
  // A leaked token must not be able to outlast being revoked.
  if (by === 'token') throw new AppError('token_not_enough');
  return { exists: true, path: await createFeed(owner.id) };
});

export const DELETE = route({}, async ({ owner }) => {
  await revokeFeed(owner.id);
  return { exists: false };
});

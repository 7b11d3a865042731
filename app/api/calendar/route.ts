import { route } from '@/lib/http/route';
import { createFeed, hasFeed, revokeFeed } from '@/lib/transfer/export/feed';

export const GET = route({}, async ({ owner }) => ({ exists: await hasFeed(owner.id) }));

export const POST = route({}, async ({ owner }) => ({ exists: true, path: await createFeed(owner.id) }));

export const DELETE = route({}, async ({ owner }) => {
  await revokeFeed(owner.id);
  return { exists: false };
});

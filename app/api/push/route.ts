import { route } from '@/lib/http/route';
import { vapidKeys } from '@/lib/reminders/push';
import { subscribe, subscriptionSchema, unsubscribe } from '@/lib/reminders/subscriptions';

export const GET = route({}, async () => ({ publicKey: (await vapidKeys()).publicKey }));

export const PUT = route({ body: subscriptionSchema }, async ({ owner, body }) => {
  await subscribe(owner.id, body);
  return {};
});

export const DELETE = route(
  { body: subscriptionSchema.pick({ endpoint: true }) },
  async ({ owner, body }) => {
    await unsubscribe(owner.id, body.endpoint);
    return {};
  },
);

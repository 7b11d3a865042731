import { z } from 'zod';
import { byUuid, route } from '@/lib/http/route';
import { snoozeReminder } from '@/lib/reminders/actions';

const snoozeSchema = z.object({ minutes: z.int().min(1).max(10_080).default(10) }).prefault({});

export const POST = route({ params: byUuid, body: snoozeSchema }, async ({ owner, params, body }) => {
  await snoozeReminder(owner, params.id, body.minutes);
  return {};
});

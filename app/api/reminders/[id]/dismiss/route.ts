import { byUuid, route } from '@/lib/http/route';
import { dismissReminder } from '@/lib/reminders/actions';

export const POST = route({ params: byUuid }, async ({ owner, params }) => {
  await dismissReminder(owner, params.id);
  return {};
});

import { byUuid, route } from '@/lib/http/route';
import { markSeen } from '@/lib/reminders/actions';

export const POST = route({ params: byUuid }, async ({ owner, params }) => {
  await markSeen(owner, params.id);
  return {};
});

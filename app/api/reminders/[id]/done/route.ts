import { byUuid, route } from '@/lib/http/route';
import { completeReminder } from '@/lib/reminders/actions';

export const POST = route({ params: byUuid }, async ({ owner, params }) => ({
  change: await completeReminder(owner, params.id),
}));

import { route } from '@/lib/http/route';
import { listReminders, reminderQuerySchema } from '@/lib/reminders/store';

export const GET = route({ query: reminderQuerySchema }, ({ owner, query }) =>
  listReminders(owner.id, query),
);

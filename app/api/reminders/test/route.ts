import { route } from '@/lib/http/route';
import { sendTestReminder } from '@/lib/reminders/actions';

export const POST = route({}, ({ owner }) => sendTestReminder(owner));

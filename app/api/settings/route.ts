import { transaction } from '@/db/client';
import { route } from '@/lib/http/route';
import { followReminderSettings } from '@/lib/reminders/plan';
import { settingsSchema } from '@/lib/settings/schema';
import { saveSettings } from '@/lib/settings/store';
import { followTimeZone } from '@/lib/todos/write';

export const GET = route({}, ({ owner: { id: _id, ...settings } }) => settings);

export const PATCH = route({ body: settingsSchema.partial() }, ({ owner: { id, ...before }, body }) =>
  transaction(async () => {
    const settings = { ...before, ...body };
    await saveSettings(id, body);
    if (settings.timeZone !== before.timeZone) await followTimeZone({ ...settings, id });
    await followReminderSettings({ ...settings, id }, before);
    return settings;
  }),
);

import { transaction } from '@/db/client';
import { followReminderSettings } from '../reminders/plan';
import type { Owner, Settings } from '../settings/schema';
import { saveSettings } from '../settings/store';
import { followTimeZone } from '../todos/write';

/** Saves settings, and moves the due times and reminders that follow them. */
export const changeSettings = ({ id, ...before }: Owner, patch: Partial<Settings>): Promise<Settings> =>
  transaction(async () => {
    const settings = { ...before, ...patch };
    await saveSettings(id, patch);
    if (settings.timeZone !== before.timeZone) await followTimeZone({ ...settings, id });
    await followReminderSettings({ ...settings, id }, before);
    return settings;
  });

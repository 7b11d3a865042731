import { eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { users } from '@/db/schema/users';
import { AppError } from '../errors';
import type { Owner, Settings } from './schema';

/** With accounts off, everything belongs to this user. */
export const LOCAL_OWNER = 'local';

const DEFAULTS: Settings = {
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  language: 'en',
  locale: 'en-US',
  units: 'metric',
  homeCity: null,
  quickCommands: false,
  theme: 'system',
  allDayReminderTime: '09:00',
  digestTime: null,
  ntfyTopic: null,
};

/** Only what has been set; the browser offers its own zone and language for the rest. */
export async function chosenSettings(id: string): Promise<Partial<Settings>> {
  const [user] = await db.select({ settings: users.settings }).from(users).where(eq(users.id, id));
  if (!user) throw new AppError('not_found');
  return user.settings;
}

export const toOwner = (id: string, chosen: Partial<Settings>): Owner => ({ ...DEFAULTS, ...chosen, id });

export const loadOwner = async (id: string): Promise<Owner> => toOwner(id, await chosenSettings(id));

export async function saveSettings(id: string, patch: Partial<Settings>): Promise<void> {
  await db
    .update(users)
    .set({ settings: sql`${users.settings} || ${JSON.stringify(patch)}::jsonb` })
    .where(eq(users.id, id));
}

export async function languagesInUse(): Promise<Settings['language'][]> {
  const found = await db.select({ settings: users.settings }).from(users);
  return [
    ...new Set(found.map(({ settings }) => (settings as Partial<Settings>).language ?? DEFAULTS.language)),
  ];
}

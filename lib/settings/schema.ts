import { z } from 'zod';
import { LANGUAGES } from '@/messages/catalogue';

function isTimeZone(name: string): boolean {
  try {
    // Offsets and abbreviations are left out: Postgres and JavaScript read "+08:00" and "CST" differently.
    return (
      /^(UTC|[A-Za-z_]+\/[\w/+-]+)$/.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
    );
  } catch {
    return false;
  }
}

function isLocale(tag: string): boolean {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

export const timeZoneSchema = z.string().refine(isTimeZone, 'use a zone name such as Europe/London');

export const settingsSchema = z.strictObject({
  timeZone: timeZoneSchema,
  language: z.enum(LANGUAGES),
  /** Decides the order of day and month. */
  locale: z.string().max(35).refine(isLocale, 'use a language tag such as en-GB'),
  units: z.enum(['metric', 'imperial']),
  homeCity: z
    .string()
    .trim()
    .max(200)
    .transform((city) => city || null)
    .nullable(),
  quickCommands: z.boolean(),
  theme: z.enum(['system', 'light', 'dark']),
  allDayReminderTime: z.iso.time({ precision: -1 }),
  /** Null is no digest. */
  digestTime: z.iso.time({ precision: -1 }).nullable(),
  ntfyTopic: z
    .string()
    .trim()
    .regex(/^[\w-]{0,64}$/, 'use up to 64 letters, digits, - and _')
    .transform((topic) => topic || null)
    .nullable(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** The user whom a request acts for, with their settings. */
export interface Owner extends Settings {
  id: string;
}

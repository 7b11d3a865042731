/** Values that pages format or link to, and so would fail on. */
import { z } from 'zod';
import type { ErrorCode } from '../../../errors';
import { timeZoneSchema } from '../../../settings/schema';

export const words = z.string();
export const maybeWords = words.nullable();
export const reading = z.number().nullable();
export const day = z.iso.date();
export const time = words.regex(/^\d\d:\d\d$/);
export const moment = z.iso.datetime({ offset: true }).refine((iso) => iso >= '1900');
export const zone = timeZoneSchema.or(z.literal('GMT'));
export const address = z.url({ protocol: /^https?$/ });
export const uuid = z.guid().toLowerCase();
export const problem = z.object({
  code: z.custom<ErrorCode>((code) => typeof code === 'string'),
  message: words,
});
export const point = z.object({ latitude: z.number(), longitude: z.number() });
export const place = point.extend({
  name: words,
  region: maybeWords,
  country: maybeWords,
  countryCode: maybeWords,
  timeZone: zone.nullable(),
});

import { changeSettings } from '@/lib/accounts/settings';
import { route } from '@/lib/http/route';
import { settingsSchema } from '@/lib/settings/schema';

export const GET = route({}, ({ owner: { id: _id, ...settings } }) => settings);

export const PATCH = route({ body: settingsSchema.partial() }, ({ owner, body }) =>
  changeSettings(owner, body),
);

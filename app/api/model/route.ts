import { route } from '@/lib/http/route';
import { connectionSchema } from '@/lib/models/schema';
import { forgetConnection, modelStatus, saveConnection } from '@/lib/models/store';

export const GET = route({}, async ({ account }) => {
  const status = await modelStatus();
  return account.admin
    ? status
    : { connected: status.connection !== null && status.connection.key !== 'unreadable' };
});

export const PUT = route({ access: 'admin', body: connectionSchema }, async ({ body }) => {
  await saveConnection(body);
  return modelStatus();
});

export const DELETE = route({ access: 'admin' }, async () => {
  await forgetConnection();
  return modelStatus();
});

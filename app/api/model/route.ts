import { route } from '@/lib/http/route';
import { connectionSchema } from '@/lib/models/schema';
import { forgetConnection, modelStatus, saveConnection } from '@/lib/models/store';

export const GET = route({}, modelStatus);

export const PUT = route({ body: connectionSchema }, async ({ body }) => {
  await saveConnection(body);
  return modelStatus();
});

export const DELETE = route({}, async () => {
  await forgetConnection();
  return modelStatus();
});

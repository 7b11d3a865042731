import { route } from '@/lib/http/route';
import { connectionSchema } from '@/lib/models/schema';
import { withKnownKey } from '@/lib/models/store';
import { tryConnection } from '@/lib/models/trial';

export const POST = route({ body: connectionSchema }, async ({ body, request }) => {
  const start = performance.now();
  await tryConnection(await withKnownKey(body), request.signal);
  return { milliseconds: Math.round(performance.now() - start) };
});

import { route } from '@/lib/http/route';
import { listModels } from '@/lib/models/list';
import { serverSchema } from '@/lib/models/schema';
import { withKnownKey } from '@/lib/models/store';

export const POST = route({ access: 'admin', body: serverSchema }, async ({ body }) => ({
  items: await listModels(await withKnownKey(body)),
  nextCursor: null,
}));

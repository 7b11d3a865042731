import { config } from '@/lib/config';
import { route } from '@/lib/http/route';
import { firstModel } from '@/lib/models/connect';
import { connectionSchema } from '@/lib/models/schema';
import { withKnownKey } from '@/lib/models/store';
import { tryConnection } from '@/lib/models/trial';

const draftSchema = connectionSchema.extend({ model: connectionSchema.shape.model.nullish() });

export const POST = route({ access: 'admin', body: draftSchema }, async ({ body, request }) => {
  const draft = await withKnownKey(body);
  const model = draft.model ?? (await firstModel(draft));
  const guided = config().guided ?? draft.guided ?? 'off';
  const start = performance.now();
  await tryConnection({ ...draft, model, guided }, request.signal);
  return { model, guided, milliseconds: Math.round(performance.now() - start) };
});

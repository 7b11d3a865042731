import { z } from 'zod';
import { route } from '@/lib/http/route';
import { deleteFact, factSchema, updateFact } from '@/lib/memory/facts';

const params = z.object({ id: z.coerce.number().pipe(z.int32()) });

export const PATCH = route({ params, body: factSchema }, ({ owner, params, body }) =>
  updateFact(owner, params.id, body.text),
);

export const DELETE = route({ params }, ({ owner, params }) => deleteFact(owner, params.id));

import { z } from 'zod';
import { pageQuery } from '@/lib/http/page';
import { route } from '@/lib/http/route';
import { addFact, factSchema, listFacts } from '@/lib/memory/facts';

export const GET = route({ query: pageQuery(z.int32()) }, ({ owner, query }) => listFacts(owner, query));

export const POST = route({ body: factSchema }, async ({ owner, body }) =>
  Response.json(await addFact(owner, body.text), { status: 201 }),
);

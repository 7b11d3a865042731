import { z } from 'zod';
import { documentsQuerySchema, listDocuments } from '@/lib/documents/store';
import { upload } from '@/lib/documents/upload';
import { route } from '@/lib/http/route';

export const GET = route({ query: documentsQuerySchema }, ({ owner, query }) =>
  listDocuments(owner.id, query),
);

export const POST = route({ query: z.object({ name: z.string() }) }, async ({ owner, query, request }) =>
  Response.json(await upload(owner.id, query.name, request), { status: 201 }),
);

import { z } from 'zod';
import { pictureResponse } from '@/lib/http/public';
import { byUuid, route } from '@/lib/http/route';
import { foundPicture } from '@/lib/research/pictures';

export const GET = route(
  { params: byUuid, query: z.object({ url: z.string().regex(/^[!-~]+$/) }) },
  async ({ owner, params, query, request }) =>
    pictureResponse(await foundPicture(owner.id, params.id, query.url, request.signal)),
);

import { z } from 'zod';
import { pictureResponse } from '@/lib/http/public';
import { byUuid, route } from '@/lib/http/route';
import { tripPicture } from '@/lib/travel/export/pictures';
import { getTrip } from '@/lib/travel/store';

export const GET = route(
  { params: byUuid, query: z.object({ url: z.string() }) },
  async ({ owner, params, query, request }) =>
    pictureResponse(await tripPicture(await getTrip(owner.id, params.id), query.url, request.signal)),
);

import { z } from 'zod';
import { byUuid, route } from '@/lib/http/route';
import { tripPicture } from '@/lib/travel/export/pictures';
import { getTrip } from '@/lib/travel/store';

export const GET = route(
  { params: byUuid, query: z.object({ url: z.string() }) },
  async ({ owner, params, query, request }) => {
    const { bytes, type } = await tripPicture(await getTrip(owner.id, params.id), query.url, request.signal);
    return new Response(new Uint8Array(bytes), {
      headers: {
        'content-type': type,
        'x-content-type-options': 'nosniff',
        'cache-control': 'private, max-age=604800',
      },
    });
  },
);

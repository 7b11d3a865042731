import { z } from 'zod';
import { pageQuery } from '@/lib/http/page';
import { byUuid, route } from '@/lib/http/route';
import { listMessages } from '@/lib/sessions/messages';
import { getSession } from '@/lib/sessions/sessions';

export const GET = route(
  { params: byUuid, query: pageQuery(z.int(), 50) },
  async ({ owner, params, query }) => {
    await getSession(owner.id, params.id);
    return listMessages(owner.id, params.id, query);
  },
);

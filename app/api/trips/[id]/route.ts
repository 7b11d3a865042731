import { byUuid, route } from '@/lib/http/route';
import { reviseTrip, revisionSchema } from '@/lib/travel/revise';
import { deleteTrip, getTrip } from '@/lib/travel/store';
import { forCard } from '@/lib/travel/travel';

export const GET = route({ params: byUuid }, async ({ owner, params }) =>
  forCard(await getTrip(owner.id, params.id)),
);

export const PATCH = route(
  { params: byUuid, body: revisionSchema },
  async ({ owner, params, body, request }) => {
    const run = { signal: request.signal, report: () => {} };
    return forCard(await reviseTrip({ owner: owner.id, id: params.id }, body, run));
  },
);

export const DELETE = route({ params: byUuid }, async ({ owner, params }) =>
  forCard(await deleteTrip(owner.id, params.id)),
);

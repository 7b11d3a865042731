import { route } from '@/lib/http/route';
import { listTrips, tripsQuerySchema } from '@/lib/travel/store';

export const GET = route({ query: tripsQuerySchema }, ({ owner, query }) => listTrips(owner.id, query));

import { byUuid, route } from '@/lib/http/route';
import { addTripTodos } from '@/lib/travel/todos';

export const POST = route({ params: byUuid }, async ({ owner, params }) => ({
  change: await addTripTodos(owner, params.id),
}));

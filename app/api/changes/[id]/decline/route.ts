import { settleChange } from '@/lib/changes/settle';
import { byUuid, route } from '@/lib/http/route';

export const POST = route({ params: byUuid }, ({ owner, params }) =>
  settleChange(owner, params.id, 'decline'),
);

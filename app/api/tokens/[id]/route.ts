import { revokeToken } from '@/lib/accounts/tokens';
import { byUuid, route } from '@/lib/http/route';

export const DELETE = route({ access: 'session', params: byUuid }, async ({ owner, params }) => {
  await revokeToken(owner.id, params.id);
  return {};
});

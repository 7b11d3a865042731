import { revokeInvitation } from '@/lib/accounts/invitations';
import { byUuid, route } from '@/lib/http/route';

export const DELETE = route({ access: 'admin', params: byUuid }, async ({ params }) => {
  await revokeInvitation(params.id);
  return {};
});

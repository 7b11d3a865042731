import { invite, listInvitations } from '@/lib/accounts/invitations';
import { AppError } from '@/lib/errors';
import { route } from '@/lib/http/route';

export const GET = route({ access: 'admin' }, async () => ({
  items: await listInvitations(),
  nextCursor: null,
}));

export const POST = route({ access: 'admin' }, ({ owner, by }) => {
  if (by === 'local') throw new AppError('accounts_off');
  return invite(owner.id);
});

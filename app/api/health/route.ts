import { route } from '@/lib/http/route';
import { refuseWhileDraining } from '@/lib/shutdown';

// Every route asks the database who is calling, which is the check.
export const GET = route({ access: 'public' }, () => {
  refuseWhileDraining();
  return { status: 'ok' };
});

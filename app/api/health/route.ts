import { route } from '@/lib/http/route';
import { refuseWhileDraining } from '@/lib/shutdown';

// Every route reads its owner from the database first, which is the check.
export const GET = route({}, () => {
  refuseWhileDraining();
  return { status: 'ok' };
});

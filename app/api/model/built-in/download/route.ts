import { cancelDownload } from '@/lib/built-in/job';
import { route } from '@/lib/http/route';
import { modelStatus } from '../../status';

export const DELETE = route({ access: 'admin' }, async ({ owner }) => {
  await cancelDownload();
  return modelStatus(owner.language);
});

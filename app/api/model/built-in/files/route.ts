import { z } from 'zod';
import { BUILT_IN_IDS } from '@/lib/built-in/catalogue';
import { removeFiles } from '@/lib/built-in/files';
import { cancelDownload } from '@/lib/built-in/job';
import { unloadRuntime } from '@/lib/built-in/runtime/supervisor';
import { route } from '@/lib/http/route';
import { currentBuiltIn, forgetBuiltIn } from '@/lib/models/store';
import { modelStatus } from '../../status';

const which = z.object({ id: z.enum(BUILT_IN_IDS) });

export const DELETE = route({ access: 'admin', query: which }, async ({ query: { id }, owner }) => {
  await cancelDownload(id);
  if ((await currentBuiltIn())?.id === id) unloadRuntime();
  removeFiles(id);
  await forgetBuiltIn(id);
  return modelStatus(owner.language);
});

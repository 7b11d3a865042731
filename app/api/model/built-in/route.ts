import { z } from 'zod';
import { BUILT_IN_IDS, DEFAULT_BUILT_IN } from '@/lib/built-in/catalogue';
import { downloadedFiles } from '@/lib/built-in/files';
import { startDownload } from '@/lib/built-in/job';
import { route } from '@/lib/http/route';
import { checkEditable, preferBuiltIn } from '@/lib/models/store';
import { changeModel, chooseModel } from '../choosing';
import { modelStatus } from '../status';

const wish = z.object({ id: z.enum(BUILT_IN_IDS).default(DEFAULT_BUILT_IN) });

export const GET = route({ access: 'admin' }, ({ owner }) => modelStatus(owner.language));

export const PUT = route({ access: 'admin', body: wish }, async ({ body: { id }, owner: { language } }) => {
  checkEditable();
  const prefer = () => preferBuiltIn(id);
  if (downloadedFiles(id)) await chooseModel(language, prefer);
  else await startDownload(id, () => changeModel(language, prefer));
  return modelStatus(language);
});

export const DELETE = route({ access: 'admin' }, async ({ owner }) => {
  await chooseModel(owner.language, () => preferBuiltIn('off'));
  return modelStatus(owner.language);
});

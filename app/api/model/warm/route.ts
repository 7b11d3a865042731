import { route } from '@/lib/http/route';
import { currentBuiltIn } from '@/lib/models/store';
import { memberStatus } from '../status';
import { keepWarm } from '../warming';

export const POST = route({}, async ({ owner }) => {
  if (await currentBuiltIn()) keepWarm(owner.language);
  return memberStatus();
});

import { route } from '@/lib/http/route';
import { connectionSchema } from '@/lib/models/schema';
import { forgetConnection, saveConnection } from '@/lib/models/store';
import { changeModel, chooseModel } from './choosing';
import { memberStatus, modelStatus } from './status';

export const GET = route({}, ({ account, owner }) =>
  account.admin ? modelStatus(owner.language) : memberStatus(),
);

export const PUT = route({ access: 'admin', body: connectionSchema }, async ({ body, owner }) => {
  await chooseModel(owner.language, () => saveConnection(body));
  return modelStatus(owner.language);
});

export const DELETE = route({ access: 'admin' }, async ({ owner }) => {
  await changeModel(owner.language, forgetConnection);
  return modelStatus(owner.language);
});

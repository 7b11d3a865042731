import { expect, test } from 'vitest';
import { addMember, setUpAdmin, tokenOf, useAccounts } from '../support/accounts';
import { useDatabase } from '../support/database';
import { useRoutesServer } from '../support/routes-server';
import { connect } from './client';

useDatabase();
useAccounts();
const server = useRoutesServer();

test('a client needs a token that is in force, and may not come from another site', async () => {
  const ada = await setUpAdmin();
  const { id, headers } = await tokenOf(ada);
  await expect(connect(server)).rejects.toMatchObject({ code: 401 });
  await expect(connect(server, { ...headers, origin: 'https://other.example' })).rejects.toMatchObject({
    code: 403,
  });
  const { call } = await connect(server, headers);
  await expect(call('add_todo', { title: 'x'.repeat(1_000_001) })).rejects.toMatchObject({ code: 413 });
  await ada.api('DELETE', `/api/tokens/${id}`);
  await expect(call('list_todos')).rejects.toMatchObject({ code: 401 });
});

test('a token reaches only its owner’s to-dos and changes', async () => {
  const ada = await setUpAdmin();
  const hers = await connect(server, (await tokenOf(ada)).headers);
  const his = await connect(server, (await tokenOf(await addMember(ada))).headers);
  const { changeId } = await hers.call('add_todo', { title: 'Hers' });
  expect((await his.call('list_todos')).items).toEqual([]);
  expect(await his.refusal('delete_todos', { ids: [1] })).toContain('no to-do');
  expect(await his.refusal('undo', { changeId })).toContain('does not exist');
  expect((await hers.call('list_todos')).items).toMatchObject([{ title: 'Hers' }]);
});

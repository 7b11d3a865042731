import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { addMember, PASSWORD, setUpAdmin, setupCode, useAccounts } from '../support/accounts';
import { userMessage } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { everyRow, furnish } from './belongings';

useDatabase();
useAccounts();
const model = useModelServer();

const leave = (user, password = PASSWORD) => user.api('DELETE', '/api/account', { password });
const lasting = (rows) => rows.filter((row) => !/^(rate_limits|sign_ins) /.test(row));

test('every table is left as it was before the user joined', async () => {
  const ada = await setUpAdmin();
  await furnish(ada, model, 'quince');
  const before = await everyRow(ada.id);
  const bo = await addMember(ada);
  await furnish(bo, model, 'marmalade');

  expect((await leave(bo, 'not his password')).body.error.code).toBe('wrong_password');
  expect((await leave(bo)).status).toBe(200);
  expect((await everyRow(bo.id)).filter((row) => row.includes(bo.id) || row.includes('marmalade'))).toEqual(
    [],
  );
  expect(lasting(await everyRow(ada.id))).toEqual(lasting(before));
  expect((await bo.api('GET', '/api/todos')).status).toBe(401);
});

test('a running reply is stopped', async () => {
  const bo = await addMember(await setUpAdmin());
  model.script({ text: 'Once upon a time', hang: true });
  const reply = await bo.request('POST', '/api/chat', {
    sessionId: randomUUID(),
    message: userMessage('a story'),
  });
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), 20_000);
  expect((await leave(bo)).status).toBe(200);
  expect(await reply.text()).toContain('stopped');
  await vi.waitFor(() => expect(model.requests[0].left).toBe(true));
});

test('the admin leaves last, and the next first account inherits nothing', async () => {
  const ada = await setUpAdmin();
  await furnish(ada, model, 'quince');
  const bo = await addMember(ada);
  expect((await leave(ada)).body.error.code).toBe('last_admin');
  await leave(bo);
  expect((await leave(ada)).status).toBe(200);
  expect(await setupCode()).toBeDefined();

  const cy = await setUpAdmin('cy');
  expect((await everyRow(cy.id)).join()).not.toMatch(/quince|ada@/);
  expect((await ada.api('GET', '/api/account')).status).toBe(401);
});

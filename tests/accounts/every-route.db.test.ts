import { expect, test } from 'vitest';
import { addMember, callerWith, setUpAdmin, tokenOf, useAccounts } from '../support/accounts';
import { routeFiles } from '../support/api';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { everyRow, furnish } from './belongings';
import { ROUTES } from './route-table';

useDatabase();
useAccounts();
const model = useModelServer();

const PRIVATE = 'marmalade';
const routes = Object.entries(ROUTES);

async function firstUser() {
  const ada = await setUpAdmin();
  const invitation = (await ada.api('POST', '/api/invitations')).body.id;
  return { ada, ids: { ...(await furnish(ada, model, PRIVATE)), invitation } };
}

async function call(caller, name, ids) {
  const { id, query = '', body } = ROUTES[name];
  const [method, pattern] = name.split(' ');
  const url = pattern.replace(/\[\w+\]/, () => {
    expect(ids[id ?? ''], `the id for ${name}`).toBeDefined();
    return ids[id ?? ''];
  });
  const response = await caller.request(method, `${url}?${query}`, body?.(ids));
  const endless = response.headers.get('content-type') === 'text/event-stream';
  const text = endless ? await response.body.cancel().then(() => '') : await response.text();
  return { status: response.status, text };
}

test('the table has every method of every route', async () => {
  const served: string[] = [];
  for (const { file, pattern } of routeFiles) {
    const methods = Object.keys(await import(file)).filter((name) => /^[A-Z]+$/.test(name));
    served.push(...methods.map((method) => `${method} ${pattern}`));
  }
  expect(Object.keys(ROUTES).toSorted()).toEqual(served.toSorted());
}, 120_000);

test('with no sign-in, only the public routes answer', async () => {
  const { ids } = await firstUser();
  for (const [name, { access, status = 200 }] of routes) {
    const reply = await call(callerWith({}), name, ids);
    expect.soft(reply.status, name).toBe(access === 'public' ? status : 401);
    expect.soft(reply.text.includes('"code":"unauthenticated"'), name).toBe(access !== 'public');
  }
});

test("another user who holds the first's ids sees nothing of hers, and changes nothing", async () => {
  const { ada, ids } = await firstUser();
  const bo = await addMember(ada);
  // Being seen is noted once a minute, and that is no change.
  const before = (await everyRow(ada.id)).filter(
    (row) => !/^(rate_limits|sign_ins) /.test(row) && !row.includes(bo.id),
  );
  for (const [name, { access, id, status }] of routes) {
    const reply = await call(bo, name, ids);
    expect.soft(reply.status, name).toBe(status ?? (access === 'admin' ? 403 : id ? 404 : 200));
    expect.soft(reply.text, name).not.toMatch(new RegExp(`${PRIVATE}|${ids.token}|${model.baseUrl}`));
  }
  expect(await everyRow(ada.id)).toEqual(expect.arrayContaining(before));
  expect((await ada.api('GET', '/api/account')).status).toBe(200);
});

test("a token, even an admin's, reads its owner's things but manages nothing", async () => {
  const { ada, ids } = await firstUser();
  const script = await tokenOf(ada);
  for (const [name, { access, id }] of routes) {
    if (access === 'session' || access === 'admin')
      expect.soft((await call(script, name, ids)).text, name).toContain('token_not_enough');
    else if (id && !access && name.startsWith('GET') && !name.endsWith('picture'))
      expect.soft((await call(script, name, ids)).status, name).toBeLessThan(300);
  }
});

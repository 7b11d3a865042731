import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { config } from '@/lib/config';
import { ROUTES } from '../accounts/route-table';
import { setUpAdmin } from '../support/accounts';
import { api, routeFiles } from '../support/api';
import { useDatabase } from '../support/database';

useDatabase();

const read = async () => (await api('GET', '/api/openapi.json')).body;

async function operations() {
  const { paths } = await read();
  return Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => ({
      name: `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, '[$1]')}`,
      path,
      ...paths[path][method],
    })),
  );
}

test('app/api/openapi.json/operations.ts has every method of every route', async () => {
  const served: string[] = [];
  for (const { file, pattern } of routeFiles)
    for (const name of Object.keys(await import(file)))
      if (/^[A-Z]+$/.test(name)) served.push(`${name} ${pattern}`);
  expect((await operations()).map(({ name }) => name).sort((a, b) => a.localeCompare(b))).toEqual(
    served.sort((a, b) => a.localeCompare(b)),
  );
}, 120_000);

test('each operation has its own id, its path’s parameters and the access that is enforced', async () => {
  const all = await operations();
  expect(new Set(all.map(({ operationId }) => operationId)).size).toBe(all.length);
  for (const { name, path, parameters, security } of all) {
    const inPath = parameters.filter((each) => each.in === 'path').map((each) => `{${each.name}}`);
    expect.soft(inPath, name).toEqual(path.match(/\{\w+\}/g) ?? []);
    const ways = { public: [], user: ['token', 'cookie'], session: ['cookie'], admin: ['cookie'] };
    expect.soft(security.flatMap(Object.keys), name).toEqual(ways[ROUTES[name].access ?? 'user']);
  }
});

test('says what a caller sends, with no reference that leads nowhere', async () => {
  const { paths } = await read();
  expect(paths['/api/todos'].get.parameters).toEqual(
    expect.arrayContaining([
      { name: 'cursor', in: 'query', required: false, schema: { type: 'string' } },
      {
        name: 'limit',
        in: 'query',
        required: false,
        schema: { type: 'integer', minimum: 1, maximum: 500, default: 100 },
      },
    ]),
  );
  expect(paths['/api/documents'].post.requestBody.content).toEqual({ 'application/octet-stream': {} });
  expect([...new Set(JSON.stringify(paths).match(/(?<="\$ref":")[^"]+/g))]).toEqual([
    '#/components/responses/Error',
  ]);
});

test('the published schemas agree with the route about a body and its error', async () => {
  const { paths, components } = await read();
  const schemaOf = ({ content }) => z.fromJSONSchema(content['application/json'].schema);
  const body = schemaOf(paths['/api/todos'].post.requestBody);
  for (const todo of [{ title: 'Milk', dueTime: null }, {}, { title: 'Milk', priority: 'urgent' }]) {
    const answer = await api('POST', '/api/todos', todo);
    expect(body.safeParse(todo).success).toBe(answer.status === 201);
    expect(schemaOf(components.responses.Error).safeParse(answer.body).success).toBe(answer.status !== 201);
  }
});

test('needs no sign-in, and names the cookie that one sets', async () => {
  Object.assign(config(), { accounts: true });
  const { headers } = await setUpAdmin();
  expect((await read()).components.securitySchemes.cookie.name).toBe(headers.cookie.split('=')[0]);
});

test('docs/api.md names every group of routes', async () => {
  const manual = readFileSync('docs/api.md', 'utf8');
  for (const { tags } of await operations()) expect.soft(manual).toContain(`/api/${tags[0]}`);
});

import { expect, test } from 'vitest';
import { api } from '../support/api';
import { useDatabase } from '../support/database';

useDatabase();

test.each(['localhost:3000', '127.0.0.1:3000', '[::1]:3000'])('answers at %s', async (host) => {
  expect(await api('GET', '/api/health', undefined, { host })).toEqual({
    status: 200,
    body: { status: 'ok' },
  });
});

test.each(['example.com', 'localhost.example.com', '127.0.0.1.example.com:3000', 'localhost@example.com'])(
  'refuses the Host %s',
  async (host) => {
    const { status, body } = await api('GET', '/api/health', undefined, { host });
    expect([status, body.error.code]).toEqual([403, 'foreign_host']);
  },
);

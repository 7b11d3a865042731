import { expect, test } from 'vitest';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { breaks } from './breaks';
import { RELEASES } from './releases';

useDatabase();

test.each(RELEASES)('today’s API takes every request that $name took', async ({ json }) => {
  const { body: today } = await api('GET', '/api/openapi.json');
  expect(breaks(json('openapi.json'), today)).toEqual([]);
});

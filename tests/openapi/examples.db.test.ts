import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { setUpAdmin, tokenOf, useAccounts } from '../support/accounts';
import { useDatabase } from '../support/database';
import { useRoutesServer } from '../support/routes-server';

useDatabase();
useAccounts();
const server = useRoutesServer();

const manual = readFileSync('docs/api.md', 'utf8');
const examples = [...manual.matchAll(/```sh\n(curl [^`]+)```\s+```json\n([^`]+)```/g)];

test('each curl example in docs/api.md, run in order, gets the answer printed under it', async () => {
  expect(examples).toHaveLength(manual.match(/^curl /gm)?.length ?? NaN);
  const { token } = await tokenOf(await setUpAdmin());
  const env = { ...process.env, no_proxy: '*', ERRAND: server.origin, TOKEN: token, CHANGE: '' };
  for (const [, command, printed] of examples) {
    const answer = JSON.parse((await promisify(execFile)('sh', ['-c', command], { env })).stdout);
    const expected = JSON.parse(printed, (_, value) => (value === '…' ? expect.any(String) : value));
    expect(answer, command).toMatchObject(expected);
    env.CHANGE = answer.change?.id ?? env.CHANGE;
  }
}, 120_000);

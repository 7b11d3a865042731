import { expect, test } from 'vitest';
import { searchPassages } from '@/lib/documents/search';
import { LOCAL_OWNER } from '@/lib/settings/store';
import { addOwner, useDatabase } from '../support/database';
import { LEASE, upload } from './files';

useDatabase();

const search = async (query, owner = LOCAL_OWNER) =>
  (await searchPassages(owner, query, { favoured: [], limit: 5 })).map(({ text }) => text);

test('one rare word outweighs two common ones', async () => {
  await upload('lease.md', `${LEASE}\n\n## Keys\n\nThe landlord gives the tenant two keys.`);
  expect((await search('Can the tenant ask the landlord about pets?'))[0]).toContain('Cats');
});

test('an English word is found in its other forms', async () => {
  await upload('lease.md', LEASE);
  for (const query of ['deposits', 'returned', 'RETURNING'])
    expect(await search(query)).toEqual([expect.stringContaining('14 days')]);
  expect(await search('cat')).toEqual([expect.stringContaining('Cats')]);
});

test('Chinese is found by a question, by one character, and across a line break', async () => {
  await upload(
    '租约.md',
    '# 租金\n\n房东每月收租。\n\n# 退租\n\n房东在十四天内退还押\n金。\n\n# 宠物\n\n可以养猫。',
  );
  expect((await search('房东什么时候退押金？'))[0]).toContain('十四天');
  expect(await search('押金')).toEqual([expect.stringContaining('十四天')]);
  expect(await search('猫')).toEqual([expect.stringContaining('养猫')]);
});

test("a query is only words, and finds nothing of another owner's", async () => {
  await upload('lease.md', LEASE);
  for (const query of ['', "' | !:* \\", 'what is this?']) expect(await search(query)).toEqual([]);
  expect(await search('deposit', (await addOwner()).id)).toEqual([]);
});

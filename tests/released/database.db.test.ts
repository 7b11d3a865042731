import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { describe, expect, test } from 'vitest';
import { databaseFolder, prepareFolder } from '@/db/embedded-folder';
import { config } from '@/lib/config';
import { useDatabase } from '../support/database';
import { RELEASES } from './releases';

useDatabase();

describe.each(RELEASES)('a database of $name', ({ migrations, postgresMajor }) => {
  test('has had the migrations that still come first, unchanged and in order', () => {
    const today = readMigrationFiles({ migrationsFolder: 'db/migrations' });
    const hashes = Object.keys(migrations).map((name, index) => [name, today[index]?.hash]);
    expect(Object.fromEntries(hashes)).toEqual(migrations);
  });

  test.skipIf(process.env.TEST_SERVER_URL)('is in a folder that today’s PGlite can read', async () => {
    const folder = databaseFolder(config().dataDir);
    expect(readFileSync(path.join(folder, 'PG_VERSION'), 'utf8').trim()).toBe(postgresMajor);
    await expect(
      prepareFolder(folder, () => Promise.reject(new Error('made anew'))),
    ).resolves.toBeUndefined();
  });
});

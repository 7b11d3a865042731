import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { beforeAll, beforeEach, inject } from 'vitest';
import { db, transaction } from '@/db/client';
import { closeDatabase, openDatabase } from '@/db/open';
import { instanceSettings, rateLimits, users } from '@/db/schema/users';
import { config } from '@/lib/config';
import { LOCAL_OWNER, loadOwner } from '@/lib/settings/store';
import { createDatabase } from './postgres';

/** Opens a real database for this file, on the project's engine, and empties it before each test. */
export function useDatabase() {
  beforeAll(async () => {
    const dataDir = mkdtempSync(path.join(tmpdir(), 'errand-test-'));
    const server = process.env.TEST_SERVER_URL
      ? await createDatabase(process.env.TEST_SERVER_URL)
      : undefined;
    if (!server) cpSync(inject('template' as never), dataDir, { recursive: true });
    await openDatabase(Object.assign(config(), { dataDir, databaseUrl: server?.url }));
    return async () => {
      await closeDatabase();
      await server?.drop();
      rmSync(dataDir, { recursive: true });
    };
  });

  beforeEach(async () => {
    await transaction(() => db.delete(users), { 'errand.change': 'replay' });
    await db.delete(instanceSettings);
    await db.delete(rateLimits);
    await addOwner({}, LOCAL_OWNER);
  });
}

export async function addOwner(settings = {}, id: string = randomUUID()) {
  await db.insert(users).values({ id, settings: { timeZone: 'Asia/Shanghai', ...settings } });
  return loadOwner(id);
}

/** The owner whom routes act for. */
export const localOwner = () => loadOwner(LOCAL_OWNER);

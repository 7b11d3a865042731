import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { beforeEach, describe, expect, inject, onTestFinished, test } from 'vitest';
import { backUpDaily } from '@/db/backup/folder';
import { query, transaction } from '@/db/client';
import { closeDatabase, openDatabase } from '@/db/open';
import { toAppError } from '@/lib/errors';
import { script } from './tables';

describe.skipIf(process.env.TEST_SERVER_URL)('the embedded database', { timeout: 180_000 }, () => {
  let dataDir;
  const inData = (name) => path.join(dataDir, name);
  const copyTemplate = () => cpSync(inject('template' as never), dataDir, { recursive: true });

  beforeEach(() => {
    const folder = (dataDir = mkdtempSync(path.join(tmpdir(), 'errand-test-')));
    onTestFinished(() => rmSync(folder, { recursive: true }));
  });

  test('starts after a crash during its very first start', async () => {
    mkdirSync(inData('database.new'));
    writeFileSync(inData('database.new/PG_VERSION'), '1');
    await openDatabase({ dataDir });
    expect(await query({ text: 'SELECT id FROM errand.users' }).finally(closeDatabase)).toHaveLength(1);
    expect(existsSync(inData('database.new'))).toBe(false);
  });

  test('refuses another Postgres version’s folder, untouched', async () => {
    mkdirSync(inData('database'));
    writeFileSync(inData('database/PG_VERSION'), '16\n');
    await expect(openDatabase({ dataDir })).rejects.toThrow(/Postgres 16.*errand restore/);
    expect(readdirSync(inData('database'))).toEqual(['PG_VERSION']);
  });

  test('says how to recover when its files are damaged', async () => {
    copyTemplate();
    writeFileSync(inData('database/global/pg_control'), 'damaged');
    await expect(openDatabase({ dataDir })).rejects.toThrow(/errand restore/);
  });

  test('reports a full disk, loses nothing, and works again once there is room', async ({ skip }) => {
    const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', dataDir]).status === 0;
    skip(!mounted, 'this needs the right to mount a small tmpfs');
    onTestFinished(() => void spawnSync('umount', [dataDir]));
    copyTemplate();
    await openDatabase({ dataDir });
    onTestFinished(closeDatabase);
    await script('CREATE TABLE errand.notes (text text)');
    const write = () =>
      script(`INSERT INTO errand.notes SELECT md5(n::text) FROM generate_series(1, 1000) n`);
    const growLog = () => script(`SELECT pg_logical_emit_message(true, 'test', repeat('x', 40000000))`);
    const failure = (work) => work.catch((error) => toAppError(error).code);
    await write();

    expect(() => writeFileSync(inData('filler'), Buffer.alloc(100e6))).toThrow(/ENOSPC/);
    expect(await failure(write())).toBe('disk_full');
    expect(await failure(backUpDaily(dataDir))).toBe('disk_full');
    expect(readdirSync(inData('backups'))).toEqual([]);
    // A table that cannot grow fails one statement. A log that cannot grow stops Postgres.
    expect(await failure(transaction(growLog))).toBe('disk_full');
    expect(await failure(write())).toBe('disk_full');

    rmSync(inData('filler'));
    await write();
    expect(await query({ text: 'SELECT count(*) FROM errand.notes' })).toEqual([{ count: 2000 }]);
  });
});

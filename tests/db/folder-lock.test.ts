import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '@/db/folder-lock';

let folder: string;
const holders = () => readdirSync(path.join(folder, 'lock')).map((name) => Number.parseInt(name));

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'errand-lock-'));
  return () => rmSync(folder, { recursive: true });
});

async function lockInAnotherProcess() {
  const script = `import { lockFolder } from './db/folder-lock.ts';
    lockFolder(process.argv[1]);
    console.log('locked');
    process.stdin.resume();`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, folder]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  return child;
}

test('a folder in use is refused, and stays with its holder', async () => {
  const other = await lockInAnotherProcess();
  expect(() => lockFolder(folder)).toThrow(`(process ${other.pid}) is using the data folder ${folder}`);
  expect(holders()).toEqual([other.pid]);
});

test('the lock of a crashed process is taken over', async () => {
  const other = await lockInAnotherProcess();
  other.kill('SIGKILL');
  await once(other, 'close');
  lockFolder(folder);
  expect(holders()).toEqual([process.pid]);
});

test('a stale lock is taken over when its process id now belongs to another program', () => {
  mkdirSync(path.join(folder, 'lock'));
  writeFileSync(path.join(folder, 'lock', `${process.ppid}-0`), '');
  lockFolder(folder);
  expect(holders()).toEqual([process.pid]);
});

test('unlocking lets the next process in', async () => {
  lockFolder(folder)();
  const other = await lockInAnotherProcess();
  expect(holders()).toEqual([other.pid]);
});

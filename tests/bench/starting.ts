import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../support/app';

const ROOT = path.join(import.meta.dirname, '../..');
const BARE = path.join(import.meta.dirname, 'bare');
const NEXT = path.join(ROOT, 'node_modules/next/dist/bin/next');

export const buildBare = () => execFileSync(process.execPath, [NEXT, 'build'], { cwd: BARE });

async function untilHealthy(command: string, args: string[], cwd: string, settings: object) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const started = performance.now();
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...settings, PORT: port },
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  while (!(await fetch(`${url}/api/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || performance.now() - started > 120_000)
      throw new Error(`${args.join(' ')} did not start`);
    await sleep(10);
  }
  return { url, ms: performance.now() - started, close: () => (child.kill(), exited) };
}

export const startBare = (settings: object) =>
  untilHealthy(process.execPath, [NEXT, 'start', '-H', '127.0.0.1'], BARE, settings);

async function timed(starting: ReturnType<typeof untilHealthy>): Promise<number> {
  const { ms, close } = await starting;
  await close();
  return ms;
}

export const timeNpmStart = (settings: object) => timed(untilHealthy('npm', ['start'], ROOT, settings));

const OPEN_PGLITE = `
  const started = performance.now();
  const database = await (await import('@electric-sql/pglite')).PGlite.create(process.argv[1]);
  console.log(performance.now() - started);
  await database.close();
  process.exit();`;

export async function timeBareStart(dataDir: string): Promise<number> {
  const opening = execFileSync(
    process.execPath,
    ['--input-type=module', '-e', OPEN_PGLITE, path.join(dataDir, 'database')],
    { cwd: ROOT },
  );
  return Number(opening) + (await timed(startBare({})));
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startServer } from './server';

const COMMAND = path.join(import.meta.dirname, '../../.next/standalone/errand.mjs');

/** The developer's own settings must never reach a test. */
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(ERRAND_|OPENAI_|DATABASE_URL$|PORT$)/.test(name)),
);

export const temporaryFolder = () => mkdtempSync(path.join(tmpdir(), 'errand-app-'));

export async function freePort() {
  const server = await startServer(() => ({}));
  await server.close();
  return new URL(server.origin).port;
}

/** Runs the built `errand` command in `folder`, where it looks for `.env` and keeps `data/`. */
export function launch(folder: string, settings, [program, ...args] = [process.execPath, COMMAND]) {
  const env = { ...inherited, ERRAND_OFFLINE: '1', ...settings };
  const child = spawn(program, args, { cwd: folder, env });
  let output = '';
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const started = new Promise<boolean>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        if (output.includes('Errand is ready at')) resolve(true);
      });
    }
    void exited.then(() => resolve(false));
  });
  return {
    pid: child.pid!,
    /** True once it is ready; false if it ended first. */
    started,
    exited,
    output: () => output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** The built product as a process of its own, on a free port and a data folder of its own. */
export async function startApp(settings = {}, template = process.env.ERRAND_TEST_TEMPLATE) {
  const folder = temporaryFolder();
  const dataDir = path.join(folder, 'data');
  if (template) cpSync(template, dataDir, { recursive: true });
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  let running: ReturnType<typeof launch>;

  async function start(changed = {}) {
    running = launch(folder, { PORT: port, ...settings, ...changed });
    if (!(await running.started)) throw new Error(`Errand did not start:\n${running.output()}`);
  }
  await start();

  return {
    url,
    port,
    dataDir,
    pid: () => running.pid,
    output: () => running.output(),
    stop: (signal?: NodeJS.Signals) => running.stop(signal),
    /** Same port, same data. `signal: 'SIGKILL'` is a crash. */
    restart: async (options: { signal?: NodeJS.Signals; settings?: object } = {}) => {
      await running.stop(options.signal);
      await start(options.settings);
    },
    async api(method: string, route: string, body?: unknown) {
      const init = { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
      const response = await fetch(url + route, init);
      return { status: response.status, body: await response.json() };
    },
    async close() {
      await running.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;

import { spawn } from 'node:child_process';
import { prepareStart } from '../cli/prepare';
import { buildServiceWorker } from './build-service-worker';
import { buildWorker } from './build-worker';

const { host, port } = await prepareStart();
await buildWorker();
await buildServiceWorker();

const next = spawn(
  process.execPath,
  ['node_modules/next/dist/bin/next', 'dev', '--hostname', host, '--port', `${port}`],
  { stdio: 'inherit' },
);
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => next.kill(signal));
next.on('exit', (code) => process.exit(code ?? 1));

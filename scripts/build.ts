/** Builds `.next/standalone`, a folder that holds all that Errand needs to run, and nothing of the user's. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';
import { CHARACTER_MAPS } from '../lib/documents/character-maps';
import { FONT_FILE, FONT_LICENCE } from '../lib/pdf/font-file';
import { buildCommand } from './build-command';
import { buildServiceWorker } from './build-service-worker';
import { buildWorker } from './build-worker';
import { runtimeFiles } from './runtime-files';

const STANDALONE = '.next/standalone';

/** Read by path at run time, so Next's tracing cannot see them. */
const UNTRACED = [
  '.next/static',
  'public',
  'db/migrations',
  'dist/embedded-worker.mjs',
  'dist/model-worker.mjs',
  'node_modules/@electric-sql/pglite',
  FONT_FILE,
  FONT_LICENCE,
  CHARACTER_MAPS,
];

const { status } = spawnSync(process.execPath, ['node_modules/next/dist/bin/next', 'build'], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'production' },
});
if (status !== 0) process.exit(status ?? 1);

await buildWorker();
await buildServiceWorker();
await buildCommand(STANDALONE);

// Source maps and the archives of extensions that Errand never loads are a large part of PGlite.
const isNeeded = (file: string) => !/\.(map|tar\.gz)$/.test(file);
for (const source of [...UNTRACED, ...(await runtimeFiles())].filter((file) => existsSync(file))) {
  cpSync(source, path.join(STANDALONE, source), { recursive: true, dereference: true, filter: isNeeded });
}

// Next links to the packages that it leaves unbundled, and a tarball holds no links.
const EXTERNALS = path.join(STANDALONE, '.next/node_modules');
for (const link of readdirSync(EXTERNALS).map((name) => path.join(EXTERNALS, name))) {
  const target = realpathSync(link);
  rmSync(link);
  cpSync(target, link, { recursive: true });
}

// Next copies .env, keys and all.
for (const name of readdirSync(STANDALONE)) if (name.startsWith('.env')) rmSync(path.join(STANDALONE, name));

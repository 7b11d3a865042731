/**
 * What the npm scripts run. It is plain JavaScript with no dependencies, because on a fresh clone nothing
 * is installed yet: it installs and builds whatever is out of date, and then runs the command.
 *
 * The servers run in this process, and package.json starts them with `exec` (the part after `||` is for
 * Windows), because a shell in between would swallow the signal that stops them.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDERS = [
  'app',
  'cli',
  'components',
  'db',
  'lib',
  'messages',
  'public/icons',
  'scripts',
  'service-worker',
];
const BUILD_STAMP = '.next/standalone/sources.sha256';
const TSX = 'node_modules/tsx/dist/cli.mjs';
const VITEST = 'node_modules/vitest/vitest.mjs';
const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/** Runs a Node script, and ends this process if it fails. @param {string[]} args */
function run(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

function install() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) =>
      name === '' || (installed[name] ? installed[name].version === version : optional),
  );
  if (isCurrent) return;
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --global=false --ignore-scripts --loglevel=error', {
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0)
    fail('The dependencies could not be installed. Fix what npm reports above, and try again.');
}

function hashSources() {
  const inRoot = readdirSync('.').filter((name) => /\.(ts|json)$/.test(name) && name !== 'next-env.d.ts');
  const inFolders = SOURCE_FOLDERS.filter((folder) => existsSync(folder)).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const file of [...inRoot, ...inFolders].sort()) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function build({ always = false } = {}) {
  const sources = hashSources();
  if (!always && existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sources) return;
  console.log('Building Errand…');
  rmSync(BUILD_STAMP, { force: true });
  run(TSX, 'scripts/build.ts');
  writeFileSync(BUILD_STAMP, sources);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const commands = {
  build: () => build({ always: true }),
  async dev() {
    const { tsImport } = await import('tsx/esm/api');
    await tsImport('./dev.ts', import.meta.url);
  },
  bench(args) {
    build();
    run(TSX, 'tests/bench/main.ts', ...args);
  },
  errand: (args) => run(TSX, 'scripts/errand.ts', ...args),
  eval: (args) => run(TSX, 'tests/evals/main.ts', ...args),
  prepare: () => build(),
  start() {
    build();
    return import(new URL('../.next/standalone/errand.mjs', import.meta.url).href);
  },
  stress(args) {
    build();
    run(TSX, 'tests/stress/main.ts', ...args);
  },
  test() {
    run(VITEST, 'run', '--project', '!corpus');
    build();
    run(PLAYWRIGHT, 'test');
  },
  'test:package': (args) => run(TSX, 'tests/package/main.ts', ...args),
  'test:unit': (args) => run(VITEST, 'run', '--project', '!corpus', ...args),
  'test:e2e'(args) {
    build();
    run(PLAYWRIGHT, 'test', ...args);
  },
  'test:corpus'(args) {
    if (!existsSync(process.env.ERRAND_CORPUS_DIR ?? '')) {
      fail('These tests read recordings kept outside the repository. Set ERRAND_CORPUS_DIR to their folder.');
    }
    run(VITEST, 'run', '--project', 'corpus', ...args);
  },
};

const [name = '', ...args] = process.argv.slice(2);
const command = commands[name] ?? fail(`Use one of: ${Object.keys(commands).join(', ')}.`);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
process.env.NEXT_TELEMETRY_DISABLED = '1';
// npm runs `prepare` after every install too. Only a package has to be built then: one being packed, or fetched by git URL.
const { npm_command: npmCommand = '', INIT_CWD: typedIn = '.', _PACOTE_NO_PREPARE_: fromGit } = process.env;
const isInside = !path.relative('.', typedIn).startsWith('..');
if (name === 'prepare' && !fromGit && isInside && !['pack', 'publish'].includes(npmCommand)) process.exit(0);
install();
await command(args);

/** `npm run test:package [-- git]`: installs Errand outside the checkout, and uses it as its user would. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { extractText } from 'unpdf';
import manifest from '../../package.json';
import { freePort, launch, temporaryFolder } from '../support/app';
import { startModelServer } from '../support/model-server';
import { checkRuntime } from './runtime';

const ROOT = path.join(import.meta.dirname, '../..');
const home = temporaryFolder();
const errand = path.join(home, 'node_modules/.bin/errand');
const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd, maxBuffer: 1e8 });

async function source(): Promise<string> {
  if (process.argv[2] === 'git') return `git+file://${ROOT}`;
  await npm(ROOT, 'pack', '--pack-destination', home);
  return path.join(
    home,
    readdirSync(home).find((name) => name.endsWith('.tgz')),
  );
}

const model = await startModelServer();
const settings = { HOME: home, XDG_DATA_HOME: '', OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: 'scripted' };

async function command(...args: string[]) {
  const run = launch(home, settings, [errand, ...args]);
  return { code: await run.exited, output: run.output() };
}

async function whileRunning(use: (url: string) => Promise<void>) {
  const port = await freePort();
  const app = launch(home, settings, [errand, '--port', port]);
  assert.ok(await app.started, app.output());
  await use(`http://127.0.0.1:${port}`).finally(() => app.stop());
}

async function mainJob(url: string) {
  const post = (route, body) => fetch(url + route, { method: 'POST', body });
  const page = await (await fetch(url)).text();
  assert.ok((await fetch(url + /src="(\/_next[^"]+)"/.exec(page)[1])).ok, 'the page has its scripts');

  model.script(
    { tool: 'todo', input: { crud: 'c', request: '读书' } },
    { sql: 'DROP TABLE todos' },
    { sql: `INSERT INTO todos (title) VALUES ('读书')` },
    { text: '好了。' },
  );
  const message = { id: '1', role: 'user', parts: [{ type: 'text', text: '提醒我读书' }] };
  const reply = await post('/api/chat', JSON.stringify({ sessionId: crypto.randomUUID(), message }));
  assert.match(await reply.text(), /"status":"applied"/);

  const { id } = await (await post('/api/documents?name=plan.md', '# 杭州三日游')).json();
  const pdf = await (await fetch(`${url}/api/documents/${id}/file?format=pdf`)).arrayBuffer();
  assert.match((await extractText(new Uint8Array(pdf))).text.join(), /杭州三日游/);
}

try {
  const from = await source();
  writeFileSync(path.join(home, 'package.json'), '{}');
  await npm(home, 'install', '--no-audit', from);
  assert.deepEqual(await command('--version'), { code: 0, output: `${manifest.version}\n` });
  assert.match((await command('--help')).output, /doctor[^]*--data-dir/);
  await whileRunning(mainJob);
  await checkRuntime(home);

  model.script({ status: 401 });
  const doctor = await command('doctor');
  assert.equal(doctor.code, 1);
  assert.match(doctor.output, /ok +Database[^]*FIX +Model: .*key/);
  assert.equal((await command('backup', 'copy.gz')).code, 0);
  assert.ok(existsSync(path.join(home, 'copy.gz')));
  assert.match((await command('backup', '--data-dir', 'elsewhere')).output, /no database in .*elsewhere/);

  // An upgrade replaces the package, and the data stays.
  rmSync(path.join(home, 'node_modules'), { recursive: true });
  await npm(home, 'install', '--no-audit', from);
  await whileRunning(async (url) =>
    assert.equal((await (await fetch(`${url}/api/todos`)).json()).items[0].title, '读书'),
  );
  model.verify();
  console.log('The installed package works.');
} finally {
  await model.close();
  rmSync(home, { recursive: true });
}

import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { download } from '@/lib/built-in/download';
import { downloadedEmbedding, modelsFolder, sizeOf } from '@/lib/built-in/files';
import { progressMeter } from '@/lib/built-in/progress';
import { config } from '@/lib/config';
import { temporaryFolder } from '../support/app';
import { startHub } from '../support/hub';
import { tinyBert } from './tiny-bert';

const CONTENT = randomBytes(300_000);
const EMBEDDING = 'paraphrase-multilingual-MiniLM-L12-v2.gguf';
const patience = { stallMs: 60_000, pausesMs: [1, 1] };
let hub, wanted;

beforeEach(async () => {
  hub = await startHub();
  Object.assign(config(), { dataDir: temporaryFolder(), hub: hub.origin, contact: 'me@example.com' });
  const { weights, tokenizer } = tinyBert();
  wanted = {
    files: [hub.publish('chat.gguf', CONTENT)],
    embedding: {
      weights: hub.publish('model.safetensors', weights),
      tokenizer: hub.publish('tokenizer.json', tokenizer),
      convertedBytes: 300_000,
    },
    spareBytes: 0,
  };
});

afterEach(async () => {
  await hub.close();
  rmSync(config().dataDir, { recursive: true });
});

const run = (options = {}) => download(wanted, { patience, ...options });
const at = (name) => path.join(modelsFolder(), name);
const kept = () => readdirSync(modelsFolder()).filter((name) => name !== 'lock');
const ranges = () => hub.requests.filter(({ name }) => name === 'chat.gguf').map(({ range }) => range);
const failsWith = (code, options?) => expect(run(options)).rejects.toMatchObject({ name: 'AppError', code });

function expectWhole() {
  expect(kept()).toEqual(['chat.gguf', EMBEDDING]);
  expect(readFileSync(at('chat.gguf')).equals(CONTENT)).toBe(true);
}

function leavePart(content = CONTENT.subarray(0, 1000)) {
  mkdirSync(modelsFolder());
  writeFileSync(at('chat.gguf.part'), content);
}

test('a download follows the redirect, says who is asking, converts, and leaves only the two models', async () => {
  const reports = [];
  await run({ onProgress: (progress) => reports.push(progress) });
  expectWhole();
  expect(readFileSync(downloadedEmbedding()).toString('latin1', 0, 4)).toBe('GGUF');
  for (const { userAgent } of hub.requests) expect(userAgent).toMatch(/^Errand\/[\d.]+ \(me@example.com\)$/);

  const totalBytes = CONTENT.length + wanted.embedding.weights.bytes + wanted.embedding.tokenizer.bytes;
  expect(reports[0]).toEqual({ stage: 'downloading', receivedBytes: 0, totalBytes });
  expect(reports).toContainEqual({ stage: 'checking', receivedBytes: CONTENT.length, totalBytes });
  expect(reports.at(-1)).toEqual({ stage: 'converting', receivedBytes: totalBytes, totalBytes });
  const counts = reports.map(({ receivedBytes }) => receivedBytes);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});

test('only what is missing is fetched', async () => {
  await run();
  await run();
  expect(hub.requests).toHaveLength(3);
  wanted.files = [hub.publish('other.gguf', CONTENT)];
  await run();
  expect(hub.requests.slice(3)).toMatchObject([{ name: 'other.gguf' }]);
});

test('a cut connection is taken up where it stopped, for as long as it gets further', async () => {
  hub.script(...Array.from({ length: 5 }, () => ({ stallAfter: 1000 })));
  const running = run();
  for (let bytes = 1000; bytes <= 5000; bytes += 1000) {
    await expect.poll(() => sizeOf(at('chat.gguf.part')), { timeout: 30_000 }).toBe(bytes);
    hub.cutOff();
  }
  await running;
  expectWhole();
  expect(ranges()).toHaveLength(6);
  expect(ranges().at(-1)).toBe('bytes=5000-');
});

test('what an earlier process left is kept, and counts as progress', async () => {
  leavePart();
  const reports = [];
  await run({ onProgress: (progress) => reports.push(progress) });
  expectWhole();
  expect(ranges()).toEqual(['bytes=1000-']);
  expect(reports[0].receivedBytes).toBe(1000);
});

test('a file that arrived whole before a crash is only checked', async () => {
  leavePart(CONTENT);
  await run();
  expectWhole();
  expect(ranges()).toEqual([]);
});

test('a server that ignores ranges starts the file again', async () => {
  leavePart();
  hub.script({ ignoreRange: true });
  await run();
  expectWhole();
});

test('a server that never gets further is given up on', async () => {
  leavePart();
  hub.script(...Array.from({ length: 9 }, () => ({ cut: true })));
  await failsWith('download_cut');
  expect(ranges()).toHaveLength(3);
  expect(sizeOf(at('chat.gguf.part'))).toBe(1000);
});

test('a connection that falls silent is dropped, tried again, and then reported', async () => {
  hub.script({ stallAfter: 0 }, { stallAfter: 0 });
  await failsWith('download_stalled', { patience: { stallMs: 100, pausesMs: [1] } });
});

test('a busy hub is tried again, and then reported', async () => {
  hub.script({ status: 429 }, { status: 503 }, { status: 500 }, { status: 503 });
  await failsWith('download_hub_down');
  await run();
  expectWhole();
});

test('a hub without the file names it', async () => {
  wanted.files[0].revision = 'gone';
  await expect(run()).rejects.toThrow(/did not give chat.gguf \(HTTP 404\)/);
});

test('a hub that is not there is reported', async () => {
  await hub.close();
  await failsWith('download_unreachable');
});

test('redirects without end are refused', async () => {
  hub.script(...Array.from({ length: 9 }, () => ({ redirectTo: 'chat.gguf' })));
  await failsWith('download_refused');
});

test('a sign-in page does not replace what has arrived', async () => {
  leavePart();
  hub.script({ signInPage: true });
  await failsWith('download_wrong_file');
  expect(sizeOf(at('chat.gguf.part'))).toBe(1000);
});

test.each([{ corrupt: true }, { extra: 500_000 }])(
  'a file with %o is named and discarded',
  async (mishap) => {
    hub.script(mishap);
    await expect(run()).rejects.toThrow('chat.gguf did not match its checksum');
    expect(kept()).toEqual([]);
    await run();
    expectWhole();
  },
);

test('cancelling keeps what has arrived, and the next download goes on from it', async () => {
  hub.script({ stallAfter: 1000 });
  const cancel = new AbortController();
  const running = run({ signal: cancel.signal });
  await expect.poll(() => sizeOf(at('chat.gguf.part')), { timeout: 30_000 }).toBe(1000);
  await failsWith('download_elsewhere');
  cancel.abort();
  await expect(running).rejects.toBe(cancel.signal.reason);
  await run();
  expectWhole();
  expect(ranges()).toEqual([undefined, 'bytes=1000-']);
});

test('cancelling a conversion leaves no half of a model, and fetches nothing twice', async () => {
  const cancel = new AbortController();
  const onProgress = ({ stage }) => stage === 'converting' && cancel.abort();
  await expect(run({ signal: cancel.signal, onProgress })).rejects.toMatchObject({ name: 'AbortError' });
  expect(kept()).toEqual(['chat.gguf', 'model.safetensors', 'tokenizer.json']);
  await run();
  expectWhole();
  expect(hub.requests).toHaveLength(3);
});

test('too little room is found before anything is asked for', async () => {
  wanted.spareBytes = 1e15;
  await expect(run()).rejects.toThrow(/needs 1000000.1 GB of free space in .*models, and there is [\d.]+ GB/);
  expect(hub.requests).toEqual([]);
});

test.skipIf(!existsSync('/dev/full'))('a disk that fills midway is reported at once', async () => {
  mkdirSync(modelsFolder());
  symlinkSync('/dev/full', at('chat.gguf.part'));
  await failsWith('download_disk_full');
  expect(hub.requests).toHaveLength(1);
});

test('a folder that cannot be made is reported', async () => {
  writeFileSync(modelsFolder(), '');
  await failsWith('download_cannot_write');
});

test('offline, only this machine is reachable, through a redirect too', async () => {
  // An address of this machine that the rule does not count as one.
  const elsewhere = hub.origin.replace('127.0.0.1', '[::ffff:127.0.0.1]');
  hub.script({ redirectTo: elsewhere });
  await failsWith('offline');
  config().hub = elsewhere;
  await failsWith('offline');
  expect(hub.requests).toHaveLength(1);
});

test.each(['mirror', 'ftp://127.0.0.1', 'http://me:secret@127.0.0.1'])(
  'HF_ENDPOINT=%s is refused by name',
  async (text) => {
    config().hub = text;
    await failsWith('download_bad_hub');
  },
);

test('time left goes by the recent speed, not by what was there before', () => {
  const reports = [];
  const meter = progressMeter(10_000, (progress) => reports.push(progress.secondsLeft));
  meter('downloading', 5000, 0);
  meter('downloading', 5010, 100);
  meter('downloading', 5200, 2000);
  meter('downloading', 5300, 30_000);
  meter('downloading', 6300, 31_000);
  meter('checking', 10_000, 31_001);
  expect(reports).toEqual([undefined, 48, undefined, 4, undefined]);
});

/** Brings one file from the hub into the models folder, going on from whatever is there. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { AppError, isAppError } from '../errors';
import type { HubFile } from './catalogue';
import { finish, pathOf, sizeOf, unfinished } from './files';
import { addressOf, requestFile, startOf } from './hub';

export interface Patience {
  /** How long a connection may bring nothing. */
  stallMs: number;
  /** The wait before each further try. Getting further than before begins the list again. */
  pausesMs: number[];
}

const PATIENCE: Patience = { stallMs: 30_000, pausesMs: [500, 2000, 5000, 10_000] };

interface Options {
  signal?: AbortSignal;
  patience?: Patience;
  report: (stage: 'downloading' | 'checking', bytes: number) => void;
}

const partOf = (file: HubFile) => unfinished(pathOf(file));
const namesOf = (file: HubFile) => ({ file: file.name, host: addressOf(file).host });

/** Adds what one connection brings. */
async function receive(file: HubFile, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<void> {
  const here = sizeOf(partOf(file));
  const response = await requestFile(file, here, signal);
  const { status, body } = response;
  if (!response.ok || !body) {
    const mayPass = status === 408 || status === 429 || status >= 500;
    throw new AppError(mayPass ? 'download_hub_down' : 'download_refused', { ...namesOf(file), status });
  }
  // A server that knows no ranges starts from the beginning.
  let bytes = startOf(response, file);
  if (bytes !== 0 && bytes !== here) throw new AppError('download_wrong_file', namesOf(file));

  const part = await open(partOf(file), bytes === 0 ? 'w' : 'a');
  try {
    for await (const chunk of body) {
      await part.appendFile(chunk);
      onBytes((bytes += chunk.length));
      // The checksum will refuse it, and a reply without end must not fill the disk.
      if (bytes > file.bytes) return;
    }
  } finally {
    await part.close();
  }
}

/** Returns what went wrong if another try could help, and throws it if not. */
async function attempt(file: HubFile, { signal, patience = PATIENCE, report }: Options): Promise<AppError> {
  const connection = new AbortController();
  const stall = setTimeout(() => connection.abort(), patience.stallMs);
  const stop = () => connection.abort();
  signal?.addEventListener('abort', stop);
  try {
    await receive(file, connection.signal, (bytes) => {
      stall.refresh();
      report('downloading', Math.min(bytes, file.bytes));
    });
    return new AppError('download_cut', namesOf(file));
  } catch (cause) {
    signal?.throwIfAborted();
    if (isAppError(cause) && cause.code === 'download_hub_down') return cause;
    // `fetch` wraps the network's errors, so one that names a system call is the disk's.
    if (isAppError(cause) || (cause as NodeJS.ErrnoException).syscall) throw cause;
    if (connection.signal.aborted) return new AppError('download_stalled', namesOf(file));
    const code = sizeOf(partOf(file)) > 0 ? 'download_cut' : 'download_unreachable';
    return new AppError(code, namesOf(file), { cause });
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener('abort', stop);
    // Lets go of any body that was left unread.
    stop();
  }
}

async function checksumOf(file: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { signal, highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex');
}

export async function fetchFile(file: HubFile, options: Options): Promise<void> {
  const { signal, patience = PATIENCE, report } = options;
  const part = partOf(file);
  let [furthest, failures] = [sizeOf(part), 0];
  while (furthest < file.bytes) {
    signal?.throwIfAborted();
    report('downloading', sizeOf(part));
    const failure = await attempt(file, options);
    if (sizeOf(part) > furthest) [furthest, failures] = [sizeOf(part), 0];
    if (furthest >= file.bytes) break;
    const pause = patience.pausesMs[failures++];
    if (pause === undefined) throw failure;
    await sleep(pause, undefined, { signal });
  }

  report('checking', file.bytes);
  if ((await checksumOf(part, signal)) !== file.sha256) {
    await rm(part);
    throw new AppError('download_corrupt', { file: file.name });
  }
  await finish(pathOf(file));
}

import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { databaseFolder, isDiskFull, prepareFolder } from './embedded-folder';
import type { WorkerReply, WorkerRequest } from './embedded-worker';
import { DISK_FULL, type Engine, type Listener, type Query, QUERY_CANCELED, type Run } from './engine';
import { lockFolder } from './folder-lock';

async function nextReply(worker: Worker, signal?: AbortSignal): Promise<WorkerReply> {
  const onExit = () => worker.emit('error', new Error('Postgres stopped'));
  worker.once('exit', onExit);
  const [reply] = await once(worker, 'message', { signal }).finally(() => worker.off('exit', onExit));
  return reply as WorkerReply;
}

async function startWorker(folder: string, listener: Listener): Promise<Worker> {
  const script = path.join(/* turbopackIgnore: true */ process.cwd(), 'dist', 'embedded-worker.mjs');
  const { port1, port2: notifications } = new MessageChannel();
  port1.on('message', listener);
  // Built by reflection so that the bundler leaves the path alone.
  const worker: Worker = Reflect.construct(Worker, [
    script,
    { workerData: { folder, notifications }, transferList: [notifications], execArgv: [] },
  ]);
  await nextReply(worker);
  return worker;
}

async function stopWorker(worker: Worker): Promise<void> {
  worker.postMessage('close' satisfies WorkerRequest);
  // A failure to tidy up loses nothing: the next start replays the log.
  await nextReply(worker).catch(() => {});
  await worker.terminate();
}

const failure = (message: string, code: string) => ({ error: { message, code, severity: 'ERROR' } });

function cannotOpen(dataDir: string, cause: unknown): Error {
  const folder = databaseFolder(dataDir);
  const reason = cause instanceof Error ? cause.message.replace(/\.$/, '') : 'it is damaged';
  const advice = isDiskFull(dataDir)
    ? 'The disk is full: free some space, and try again.'
    : 'Move that folder elsewhere, and run "errand restore" with a file from the backups folder beside it.';
  return new Error(`Could not open the database in ${folder}: ${reason}. ${advice}`, { cause });
}

export async function openEmbedded(dataDir: string): Promise<Engine> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  let listener: Listener | undefined;
  async function start(at = folder): Promise<Worker> {
    // Recovery needs room, and without it would take seconds to fail, for every query.
    if (isDiskFull(dataDir)) throw new Error('there is no room to work in');
    return startWorker(at, (payload) => listener?.(payload));
  }
  let worker: Worker | undefined;
  try {
    await prepareFolder(folder, (draft) => start(draft).then(stopWorker));
    worker = await start();
  } catch (cause) {
    unlock();
    throw cannotOpen(dataDir, cause);
  }

  /** Committed rows are on disk, and the next query starts a new worker on them. */
  async function discardWorker(): Promise<void> {
    await worker?.terminate();
    worker = undefined;
  }

  async function ask(query: Query): Promise<WorkerReply> {
    let signal: AbortSignal | undefined;
    try {
      worker ??= await start();
      signal = query.watchdog ? AbortSignal.timeout(query.watchdog) : undefined;
      worker.postMessage(query);
      const reply = await nextReply(worker, signal);
      // Postgres has given up, and PGlite would go on as if it had not.
      if ('error' in reply && /FATAL|PANIC/.test(reply.error.severity ?? '')) await discardWorker();
      return reply;
    } catch (error) {
      // Stuck or dead.
      await discardWorker();
      if (signal?.aborted) return failure('the statement took too long', QUERY_CANCELED);
      if (isDiskFull(dataDir)) return failure('the disk is full', DISK_FULL);
      throw error;
    }
  }

  async function send(query: Query): Promise<unknown[]> {
    const reply = await ask(query);
    if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.rows;
  }

  // There is one connection, so callers take turns; so do the queries that one caller starts together.
  const callers = queue();
  const queries = queue();
  const run: Run = (query) => queries(() => send(query));

  return {
    listen: async (first) => void (listener ??= first),
    withConnection: (work) => callers(() => work(run)),
    close: () =>
      callers(async () => {
        if (worker) await stopWorker(worker);
        unlock();
      }),
  };
}

function queue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => Promise<T>): Promise<T> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { WorkerReply, WorkerRequest } from './embedded-worker';
import { type Engine, type Listener, QUERY_CANCELED, type Run } from './engine';
import { lockFolder } from './folder-lock';

async function nextReply(worker: Worker, signal?: AbortSignal): Promise<WorkerReply> {
  const [reply] = await once(worker, 'message', { signal });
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

export async function openEmbedded(dataDir: string): Promise<Engine> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir);
  const folder = path.join(/* turbopackIgnore: true */ dataDir, 'database');
  let listener: Listener | undefined;
  const start = () => startWorker(folder, (payload) => listener?.(payload));
  let worker: Worker | undefined = await start().catch((error: unknown) => {
    unlock();
    throw error;
  });

  async function send(request: WorkerRequest, watchdog?: number): Promise<unknown[]> {
    const current = (worker ??= await start());
    const signal = watchdog ? AbortSignal.timeout(watchdog) : undefined;
    current.postMessage(request);
    const reply = await nextReply(current, signal).catch(async (error: unknown) => {
      // Stuck or dead. Committed rows are on disk, and the next query starts a new worker on them.
      worker = undefined;
      await current.terminate();
      if (!signal?.aborted) throw error;
      return { error: { message: 'the statement took too long', code: QUERY_CANCELED, severity: 'ERROR' } };
    });
    if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.rows;
  }

  // There is one connection, so callers take turns; so do the queries that one caller starts together.
  const callers = queue();
  const queries = queue();
  const run: Run = (query) => queries(() => send(query, query.watchdog));

  return {
    listen: async (first) => void (listener ??= first),
    withConnection: (work) => callers(() => work(run)),
    close: () =>
      callers(async () => {
        if (worker) await send('close');
        await worker?.terminate();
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

import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { WorkerReply, WorkerRequest } from './embedded-worker';
import { type Engine, QUERY_CANCELED, type Run } from './engine';
import { lockFolder } from './folder-lock';

async function nextReply(worker: Worker, signal?: AbortSignal): Promise<WorkerReply> {
  const [reply] = await once(worker, 'message', { signal });
  return reply as WorkerReply;
}

async function startWorker(folder: string): Promise<Worker> {
  const script = path.join(/* turbopackIgnore: true */ process.cwd(), 'dist', 'embedded-worker.mjs');
  // Built by reflection so that the bundler leaves the path alone.
  const worker: Worker = Reflect.construct(Worker, [script, { workerData: folder, execArgv: [] }]);
  await nextReply(worker);
  return worker;
}

export async function openEmbedded(dataDir: string): Promise<Engine> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir);
  const folder = path.join(/* turbopackIgnore: true */ dataDir, 'database');
  let worker: Worker | undefined = await startWorker(folder).catch((error: unknown) => {
    unlock();
    throw error;
  });

  async function send(request: WorkerRequest, watchdog?: number): Promise<unknown[]> {
    const current = (worker ??= await startWorker(folder));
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

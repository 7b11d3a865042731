/** Keeps the built-in model: starts its process when a job needs it, starts it again after a crash, and ends it when idle. */
import path from 'node:path';
import { config } from '../../config';
import { type AppError, toAppError } from '../../errors';
import { singleton } from '../../singleton';
import { modelsFolder } from '../files';
import { type Child, startChild } from './child';
import type { Job, Jobs, Setup } from './protocol';
import { createQueue } from './queue';

export type ModelFiles = Pick<Setup, 'modelFile' | 'embeddingFile'>;

interface Runtime {
  queue: ReturnType<typeof createQueue>;
  running?: { child: Child; files: string; loaded: boolean };
  /** How many warm-ups are under way. */
  warming: number;
  /** Why the last process ended, unless it was told to. */
  error?: AppError;
  idle?: NodeJS.Timeout;
}

const runtime = singleton('built-in-runtime', (): Runtime => ({ queue: createQueue(), warming: 0 }));

export function runtimeStatus(): {
  state: 'unloaded' | 'loading' | 'warming' | 'ready' | 'failed';
  error?: AppError;
} {
  const { running, warming, error } = runtime;
  if (running) return { state: !running.loaded ? 'loading' : warming > 0 ? 'warming' : 'ready' };
  return error ? { state: 'failed', error } : { state: 'unloaded' };
}

export function unloadRuntime(): void {
  clearTimeout(runtime.idle);
  runtime.running?.child.end();
  runtime.running = runtime.error = undefined;
}

async function childFor({ modelFile, embeddingFile }: ModelFiles): Promise<Child> {
  const files = JSON.stringify([modelFile, embeddingFile]);
  if (runtime.running?.files === files) return runtime.running.child;
  unloadRuntime();
  const cacheFolder = path.join(/* turbopackIgnore: true */ modelsFolder(), 'prompts');
  const child = startChild({ modelFile, embeddingFile, cacheFolder, threads: config().modelThreads });
  const running = (runtime.running = { child, files, loaded: false as boolean });
  function lose(error: AppError): void {
    if (runtime.running !== running) return;
    unloadRuntime();
    runtime.error = error;
  }
  void child.ended.then(lose);
  await child.loaded.catch((error: unknown) => {
    lose(toAppError(error));
    throw error;
  });
  running.loaded = true;
  return child;
}

function unloadWhenIdle(): void {
  const minutes = config().modelIdleMinutes;
  clearTimeout(runtime.idle);
  if (minutes === 0 || !runtime.running) return;
  runtime.idle = setTimeout(() => runtime.queue.isBusy() || unloadRuntime(), minutes * 60_000).unref();
}

export interface Caller {
  files: ModelFiles;
  /** Users take turns. */
  user: string;
  signal?: AbortSignal;
  onText?: (text: string) => void;
}

export function runJob<Kind extends keyof Jobs>(
  kind: Kind,
  input: Jobs[Kind]['input'],
  { files, user, signal, onText }: Caller,
): Promise<Jobs[Kind]['output']> {
  async function run() {
    try {
      const child = await childFor(files);
      signal?.throwIfAborted();
      return (await child.send({ kind, input } as Job, signal, onText)) as Jobs[Kind]['output'];
    } finally {
      unloadWhenIdle();
    }
  }
  return runtime.queue.add(user, run, signal);
}

/** The status says so for as long as `work` lasts. */
export async function whileWarming(work: () => Promise<void>): Promise<void> {
  runtime.warming++;
  await work().finally(() => runtime.warming--);
}

/** The one download that this process runs, apart from any request, so that closing the page does not stop it. */
import { type AppError, toAppError } from '../errors';
import { singleton } from '../singleton';
import { BUILT_IN_MODELS, type BuiltInId } from './catalogue';
import { partialBytes } from './files';
import type { Progress } from './progress';

interface Running {
  id: BuiltInId;
  progress: Progress;
  stopping: AbortController;
  onDone?: () => Promise<void>;
  ended?: Promise<void>;
}

const job = singleton<{ running?: Running; failure?: { id: BuiltInId; error: AppError } }>(
  'built-in-download',
  () => ({}),
);

export const runningDownload = (): Pick<Running, 'id' | 'progress'> | undefined => job.running;

/** Why the latest download ended, until another is started or it is cancelled. */
export const failedDownload = () => job.failure;

async function run(running: Running): Promise<void> {
  const { id, stopping } = running;
  try {
    const { downloadModel } = await import('./download');
    await downloadModel(id, {
      signal: stopping.signal,
      onProgress: (progress) => void (running.progress = progress),
    });
    if (!stopping.signal.aborted) await running.onDone?.();
  } catch (error) {
    if (!stopping.signal.aborted) job.failure = { id, error: toAppError(error) };
  }
  job.running = undefined;
}

/** What has arrived is kept, for the next start to go on from. */
export async function cancelDownload(id?: BuiltInId): Promise<void> {
  const { running, failure } = job;
  if (!id || failure?.id === id) job.failure = undefined;
  if (id && running?.id !== id) return;
  running?.stopping.abort();
  await running?.ended;
}

/** Joins a download of the same model, and takes the place of any other. */
export async function startDownload(id: BuiltInId, onDone: () => Promise<void>): Promise<void> {
  while (job.running && (job.running.id !== id || job.running.stopping.signal.aborted))
    await cancelDownload();
  job.failure = undefined;
  if (job.running) return void (job.running.onDone = onDone);
  const totalBytes = BUILT_IN_MODELS[id].downloadBytes;
  const progress: Progress = { stage: 'downloading', receivedBytes: partialBytes(id), totalBytes };
  const running: Running = { id, progress, stopping: new AbortController(), onDone };
  job.running = running;
  running.ended = run(running);
}

/** The download goes on, but its end no longer overrules a choice that was made since. */
export function keepChoiceAfterDownload(): void {
  if (job.running) job.running.onDone = undefined;
}

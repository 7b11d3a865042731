/** One run of the model's process, from its start to its end. */
import { fork } from 'node:child_process';
import path from 'node:path';
import { AppError } from '../../errors';
import { log } from '../../log';
import type { Report, Request, Setup } from './protocol';

/** A process that has not ended a stopped job by then is stuck. */
const STOP_MS = 30_000;
/** The library reads some damaged files for ever. */
const LOAD_MINUTES = 3;

function failureOf({ cause, detail }: Extract<Report, { type: 'failed' }>, { modelFile }: Setup): AppError {
  if (cause === 'other')
    return new AppError('built_in_failed', {
      file: path.basename(modelFile),
      detail: detail.replace(/\p{Cc}/gu, ' ').slice(0, 300),
    });
  return new AppError(cause === 'memory' ? 'built_in_memory' : 'built_in_too_long');
}

export function startChild(setup: Setup) {
  const script = path.join(/* turbopackIgnore: true */ process.cwd(), 'dist', 'model-worker.mjs');
  // Called by reflection so that the bundler leaves the path alone.
  const child: ReturnType<typeof fork> = Reflect.apply(fork, undefined, [
    script,
    { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] },
  ]);
  let dismissed = false;
  let listener: ((report: Report) => void) | undefined;
  child.on('message', (report: Report) => listener?.(report));

  /** Resolves with what to tell anyone who was waiting. */
  const ended = new Promise<AppError>((resolve) => {
    child.on('error', ({ message }) => resolve(new AppError('built_in_crashed', { how: message })));
    child.on('exit', (code, signal) => {
      if (dismissed) return resolve(new AppError('built_in_unloaded'));
      log('built_in_model_ended', { code, signal });
      // SIGKILL is how a system takes memory back.
      const how = signal ?? `exit code ${code}`;
      resolve(new AppError(signal === 'SIGKILL' ? 'built_in_killed' : 'built_in_crashed', { how }));
    });
  });
  let onEnd: ((error: AppError) => void) | undefined;
  void ended.then((error) => onEnd?.(error));

  function end(): void {
    dismissed = true;
    child.kill('SIGKILL');
  }

  function send(message: Setup | Request, signal?: AbortSignal, onText?: (text: string) => void) {
    let stuck: NodeJS.Timeout | undefined;
    const stop = () => {
      child.send({ kind: 'stop' } satisfies Request);
      stuck = setTimeout(end, STOP_MS);
    };
    return new Promise<unknown>((resolve, reject) => {
      onEnd = reject;
      listener = (report) => {
        if (report.type === 'text') onText?.(report.text);
        else if (report.type === 'done') resolve(report.output);
        else reject(failureOf(report, setup));
      };
      child.send(message, (error) => error && void ended.then(reject));
      signal?.addEventListener('abort', stop);
    }).finally(() => {
      signal?.removeEventListener('abort', stop);
      clearTimeout(stuck);
    });
  }

  const slow = setTimeout(() => {
    listener?.({ type: 'failed', cause: 'other', detail: `not loaded after ${LOAD_MINUTES} minutes` });
  }, LOAD_MINUTES * 60_000).unref();
  return { loaded: send(setup).finally(() => clearTimeout(slow)), send, end, ended };
}

export type Child = ReturnType<typeof startChild>;

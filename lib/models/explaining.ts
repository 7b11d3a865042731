import type { LanguageModelMiddleware } from 'ai';
import { AppError } from '../errors';
import { diagnose, toThrow } from './failure';
import type { Connection } from './schema';

/** Explains failures where the host, the model and the key to hide are still known. A stop is no failure. */
export function explainingFailures(connection: Connection): LanguageModelMiddleware {
  async function attempt<T>(call: () => PromiseLike<T>, signal?: AbortSignal): Promise<T> {
    try {
      return await call();
    } catch (error) {
      throw signal?.aborted ? error : toThrow(error, connection);
    }
  }

  return {
    wrapGenerate: ({ doGenerate, params }) => attempt(doGenerate, params.abortSignal),

    async wrapStream({ doStream, params }) {
      const result = await attempt(doStream, params.abortSignal);
      const reader = result.stream.getReader();
      const stream: typeof result.stream = new ReadableStream({
        async pull(controller) {
          try {
            const { done, value: part } = await reader.read();
            if (done) return controller.close();
            if (part.type === 'error') throw part.error;
            // How a Responses stream ends when it is closed before its last event.
            if (part.type === 'finish' && part.finishReason.unified === 'interrupted') {
              throw new AppError('model_stream_cut', { host: new URL(connection.baseUrl).host });
            }
            controller.enqueue(part);
          } catch (error) {
            if (params.abortSignal?.aborted) throw error;
            // A part and not a throw, so that what was said before it still reaches the reader.
            controller.enqueue({ type: 'error', error: diagnose(error, connection) });
            controller.close();
            await reader.cancel().catch(() => {});
          }
        },
        cancel: (reason) => reader.cancel(reason),
      });
      return { ...result, stream };
    },
  };
}

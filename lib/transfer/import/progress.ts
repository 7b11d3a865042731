import type { Language } from '@/messages/catalogue';
import { toProblem } from '../../errors';
import { streamHeaders } from '../../http/stream-headers';
import type { ImportEvent, ImportProgress, ImportReport } from '../import-report';

export type OnProgress = (progress: ImportProgress) => void;

/** One line of JSON for each step. The import goes on when its reader leaves. */
export function streamProgress(
  language: Language,
  run: (onProgress: OnProgress) => Promise<ImportReport>,
): Response {
  let listening = true;
  const lines = new ReadableStream<Uint8Array>({
    async start(stream) {
      const send = (event: ImportEvent) => {
        if (listening) stream.enqueue(Buffer.from(`${JSON.stringify(event)}\n`));
      };
      try {
        send({ result: await run(send) });
      } catch (error) {
        send({ error: toProblem(error, language) });
      }
      if (listening) stream.close();
    },
    cancel() {
      listening = false;
    },
  });
  return new Response(lines, { headers: streamHeaders('application/x-ndjson') });
}

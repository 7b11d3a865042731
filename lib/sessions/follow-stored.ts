/** Following a reply that another process is writing, from the copy that it stores every second. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isToolUIPart, type UIMessageChunk } from 'ai';
import { partChunks } from './chunks';
import type { StoredMessage } from './stored-message';
import { storedReply } from './turns';

const POLL_MS = 250;

type Part = StoredMessage['parts'][number];

/** The chunks that take a reader from one state of a part to the next. A text is left open, as it may grow. */
function growth(before: Part | undefined, part: Part, index: number): UIMessageChunk[] {
  if (JSON.stringify(before) === JSON.stringify(part)) return [];
  const chunks = partChunks(part, index);
  if (part.type === 'text' || part.type === 'reasoning') {
    const had = before && 'text' in before ? before.text.length : 0;
    return chunks.flatMap((chunk): UIMessageChunk[] => {
      if ('delta' in chunk) return [{ ...chunk, delta: chunk.delta.slice(had) }];
      return (chunk.type.endsWith('-start') ? !before : part.state === 'done') ? [chunk] : [];
    });
  }
  return before && isToolUIPart(before) && before.state !== 'input-streaming' ? chunks.slice(1) : chunks;
}

export function followStored(sessionId: string, first: StoredMessage): ReadableStream<UIMessageChunk> {
  let shown: Part[] = [];
  function show(
    controller: ReadableStreamDefaultController<UIMessageChunk>,
    { parts, metadata }: StoredMessage,
  ): void {
    for (const chunk of parts.flatMap((part, index) => growth(shown[index], part, index)))
      controller.enqueue(chunk);
    shown = parts;
    const running = metadata?.state === 'running';
    controller.enqueue({ type: running ? 'message-metadata' : 'finish', messageMetadata: metadata });
    if (metadata?.error) controller.enqueue({ type: 'error', errorText: metadata.error.message });
    if (!running) controller.close();
  }
  return new ReadableStream({
    start(controller) {
      controller.enqueue({ type: 'start', messageId: first.id, messageMetadata: first.metadata });
      show(controller, first);
    },
    async pull(controller) {
      await sleep(POLL_MS);
      const reply = await storedReply(sessionId, first.id);
      // Deleted, or begun anew: the page will ask again.
      if (reply && reply.metadata?.createdAt === first.metadata?.createdAt) show(controller, reply);
      else controller.close();
    },
  });
}

import type { UIMessageChunk } from 'ai';
import { logFault } from '../log';
import { toChunks, toMessage } from './chunks';
import { liveReplies, type LiveReply } from './live-reply';
import type { StoredMessage } from './stored-message';
import { type LeasedReply, saveReply } from './turns';

/** Joins a delta to the one before it, so that a long reply stays a short list. */
function append(log: UIMessageChunk[], chunk: UIMessageChunk): void {
  const last = log.at(-1);
  const continues =
    last && 'delta' in last && 'delta' in chunk && last.type === chunk.type && last.id === chunk.id;
  if (continues) log[log.length - 1] = { ...last, ...chunk, delta: last.delta + chunk.delta };
  else log.push(chunk);
}

export function openLiveReply(sessionId: string, { reply: beginning, lease }: LeasedReply): LiveReply {
  const log = toChunks(beginning);
  const readers = new Set<ReadableStreamDefaultController<UIMessageChunk>>();
  const aborter = new AbortController();
  let saves: Promise<void> | undefined = Promise.resolve();
  let isSaveWaiting = false;
  let snapshot: Promise<StoredMessage> | undefined;
  let markEnded: () => void;

  const live: LiveReply = {
    id: beginning.id,
    begun: beginning.parts,
    lease,
    write(chunk) {
      append(log, chunk);
      snapshot = undefined;
      for (const reader of readers) reader.enqueue(chunk);
    },
    snapshot: () => (snapshot ??= toMessage(log)),
    follow() {
      let own: ReadableStreamDefaultController<UIMessageChunk>;
      return new ReadableStream({
        start(controller) {
          for (const chunk of log) controller.enqueue(chunk);
          readers.add((own = controller));
        },
        cancel: () => void readers.delete(own),
      });
    },
    async showing(toolCallId) {
      for await (const chunk of live.follow())
        if (chunk.type === 'tool-input-available' && chunk.toolCallId === toolCallId) return;
    },
    async save() {
      async function store(): Promise<void> {
        isSaveWaiting = false;
        if (!(await saveReply(sessionId, { reply: await live.snapshot(), lease }))) live.abort();
      }
      // One that has not begun will store this state too. Without that, a slow database would get ever more of them.
      if (isSaveWaiting) return saves;
      isSaveWaiting = true;
      await (saves &&= saves.then(store).catch((error: unknown) => logFault('save_failed', error)));
    },
    async stopSaving() {
      const last = saves;
      saves = undefined;
      await last;
    },
    signal: aborter.signal,
    abort: (reason) => aborter.abort(reason),
    end() {
      if (liveReplies.get(sessionId) === live) liveReplies.delete(sessionId);
      for (const reader of readers) reader.close();
      readers.clear();
      markEnded();
    },
    ended: new Promise((resolve) => (markEnded = resolve)),
  };
  liveReplies.set(sessionId, live);
  return live;
}

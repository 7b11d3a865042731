import type { UIMessageChunk } from 'ai';
import { AppError } from '../errors';
import { singleton } from '../singleton';
import type { StoredMessage } from './stored-message';

/** A reply that this process is writing. It belongs to no request, so readers may come and go. */
export interface LiveReply {
  id: string;
  lease: string;
  /** What an earlier attempt had done. */
  begun: StoredMessage['parts'];
  write: (chunk: UIMessageChunk) => void;
  /** The message so far. */
  snapshot: () => Promise<StoredMessage>;
  /** The whole reply from its start, then each chunk as it is written. */
  follow: () => ReadableStream<UIMessageChunk>;
  /** Resolves once a tool call has been written. */
  showing: (toolCallId: string) => Promise<void>;
  /** Stores the reply as it stands, which renews its lease. It is aborted if the lease is gone, or Stop was pressed elsewhere. */
  save: () => Promise<void>;
  /** Waits for the saves under way, and allows no more. */
  stopSaving: () => Promise<void>;
  signal: AbortSignal;
  abort: (reason?: unknown) => void;
  end: () => void;
  ended: Promise<void>;
}

/** By session. */
export const liveReplies = singleton('liveReplies', () => new Map<string, LiveReply>());

const allEnded = () => Promise.all([...liveReplies.values()].map(({ ended }) => ended));

/** Before the process ends: replies may finish until `patience` aborts, and the rest are stored as they stand, ready for Retry. */
export async function drainReplies(patience: AbortSignal): Promise<void> {
  const interrupt = () => liveReplies.forEach((live) => live.abort(new AppError('turn_interrupted')));
  patience.addEventListener('abort', interrupt);
  while (liveReplies.size > 0) {
    if (patience.aborted) interrupt();
    await allEnded();
  }
}

import { randomUUID } from 'node:crypto';
import type { UIMessageChunk } from 'ai';
import { z } from 'zod';
import { whileWriting } from '../changes/record';
import { undoTurn } from '../changes/settle';
import { clock } from '../clock';
import { attach } from '../documents/attachments';
import { AppError } from '../errors';
import { limitPerMinute } from '../http/rate-limit';
import { LIMITS } from '../limits';
import { followStored } from '../sessions/follow-stored';
import { liveReplies } from '../sessions/live-reply';
import { listMessages, replyTo } from '../sessions/messages';
import { openLiveReply } from '../sessions/open-reply';
import type { StoredMessage } from '../sessions/stored-message';
import { type LeasedReply, reopenTurn, storeTurn, touchSession } from '../sessions/turns';
import type { Owner } from '../settings/schema';
import { refuseWhileDraining } from '../shutdown';
import { undoTurnTrips } from '../travel/history';
import { closeAbandonedReplies } from './abandoned';
import { workDone } from './cut-short';
import { runTurn } from './run-turn';

export const chatRequestSchema = z.object({
  sessionId: z.guid().toLowerCase(),
  message: z.object({
    id: z.string().min(1).max(100),
    role: z.literal('user'),
    parts: z
      .array(
        z.discriminatedUnion('type', [
          z.object({ type: z.literal('text'), text: z.string() }),
          z.object({ type: z.literal('file'), url: z.string() }),
        ]),
      )
      .refine(
        (parts) => parts.some((part) => part.type === 'file' || part.text.trim()),
        'the message is empty',
      ),
  }),
  trigger: z.enum(['submit', 'retry', 'regenerate', 'edit']).default('submit'),
});

type ChatRequest = z.infer<typeof chatRequestSchema>;
type Chunks = ReadableStream<UIMessageChunk>;

async function toStored(owner: Owner, { id, parts }: ChatRequest['message']): Promise<StoredMessage> {
  const text = parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');
  const limit = LIMITS.messageCharacters;
  if (text.length > limit && Array.from(text).length > limit)
    throw new AppError('message_too_long', { limit });
  const files = await attach(
    owner.id,
    parts.flatMap((part) => (part.type === 'file' ? part.url : [])),
  );
  return {
    id,
    role: 'user',
    parts: text.trim() ? [...files, { type: 'text', text }] : files,
    metadata: { createdAt: clock.now().toISOString() },
  };
}

const newReply = (id: string = randomUUID(), parts: StoredMessage['parts'] = []): LeasedReply => ({
  reply: {
    id,
    role: 'assistant',
    parts,
    metadata: { createdAt: clock.now().toISOString(), state: 'running' },
  },
  lease: randomUUID(),
});

function run(owner: Owner, sessionId: string, message: StoredMessage, reply: LeasedReply): Chunks {
  const live = openLiveReply(sessionId, reply);
  const chunks = live.follow();
  void runTurn({ owner, sessionId, message, live });
  return chunks;
}

/** A request that arrives twice gets the same reply twice, and nothing is done again. */
function sameReply(sessionId: string, reply: StoredMessage): Chunks {
  const live = liveReplies.get(sessionId);
  if (live?.id === reply.id) return live.follow();
  return followStored(sessionId, reply);
}

async function submit(owner: Owner, sessionId: string, message: StoredMessage): Promise<Chunks> {
  const reply = newReply();
  let result = await storeTurn(owner.id, sessionId, message, reply);
  if (result === 'busy') {
    await closeAbandonedReplies();
    result = await storeTurn(owner.id, sessionId, message, reply);
  }
  if (result === 'stored') return run(owner, sessionId, message, reply);

  const first = result === 'duplicate' && (await replyTo(owner.id, sessionId, message.id));
  if (!first) throw new AppError('session_busy');
  return sameReply(sessionId, first);
}

async function runAgain(
  owner: Owner,
  { sessionId, trigger }: ChatRequest,
  sent: StoredMessage,
): Promise<Chunks> {
  await closeAbandonedReplies();
  const again = await whileWriting(owner, async () => {
    await touchSession(owner.id, sessionId);
    const [asked, last] = (await listMessages(owner.id, sessionId, { limit: 2 })).items;
    if (asked?.id !== sent.id || !last) {
      if (trigger === 'retry' && !(await replyTo(owner.id, sessionId, sent.id))) return undefined;
      throw new AppError(last ? 'not_latest_turn' : 'not_found');
    }
    if (last.metadata?.state === 'running') throw new AppError('session_busy');
    if (trigger === 'retry' && last.metadata?.state === 'finished') return undefined;

    if (trigger !== 'retry') {
      await undoTurn(owner, last.id);
      await undoTurnTrips(owner.id, sessionId, last.id);
    }
    const message = trigger === 'edit' ? sent : asked;
    const reply = newReply(last.id, trigger === 'retry' ? workDone(last) : []);
    await reopenTurn(sessionId, message, reply);
    return { message, reply };
  });
  // With nothing to run again, the message either never arrived or has its answer. Submitting it is right for both.
  return again ? run(owner, sessionId, again.message, again.reply) : submit(owner, sessionId, sent);
}

/** Stores the message, starts its reply and returns that reply's stream. The reply goes on if nobody reads it. */
export async function chat(owner: Owner, request: ChatRequest): Promise<Chunks> {
  refuseWhileDraining();
  const message = await toStored(owner, request.message);
  await limitPerMinute(`turns:${owner.id}`, LIMITS.turnsPerMinute);
  return request.trigger === 'submit'
    ? submit(owner, request.sessionId, message)
    : runAgain(owner, request, message);
}

/** After a reply has ended, a long session's older turns are folded into its summary. */
import type { LanguageModel, ToolSet } from 'ai';
import { estimateTokens } from '../agents/context';
import { LIMITS } from '../limits';
import { clipToTokens, firstKept, fold } from '../memory/fold';
import { getSummary, messagesBetween, storeSummary } from '../memory/summaries';
import { linesOf } from '../sessions/memory';
import type { StoredMessage } from '../sessions/stored-message';
import { beginCompaction } from './compacting';
import { holdsOutsideText, toModelMessages } from './history';
import type { Turn } from './turn';

interface Session {
  model: LanguageModel;
  contextTokens: number;
  /** What the history may cost before it is folded. */
  room: number;
  /** What the summary does not cover, up to and including the user's message. */
  history: StoredMessage[];
  known: ToolSet;
}

/** Its subject is the user's message, because any word of the reply itself may have come from outside. */
const LEFT_OUT = 'assistant: (answered the message above from the web or a document; the answer is left out)';

async function wordsOf(message: StoredMessage, known: ToolSet): Promise<string> {
  if (message.role === 'assistant' && holdsOutsideText(message)) return LEFT_OUT;
  const parts = message.role === 'user' ? message.parts.filter(({ type }) => type === 'text') : message.parts;
  return (await toModelMessages([{ ...message, parts }], known)).flatMap(linesOf).join('\n');
}

/** The first whole turns that fit in `tokens`, and always one. */
async function firstTurns(messages: StoredMessage[], known: ToolSet, tokens: number) {
  const taken: { id: string; line: string }[] = [];
  let used = 0;
  for (const message of messages) {
    if (message.role === 'user' && used > tokens / 2) break;
    const line = clipToTokens(await wordsOf(message, known), tokens / 4);
    used += estimateTokens(line);
    taken.push({ id: message.id, line });
  }
  return taken;
}

async function compact(
  { owner, sessionId, live }: Turn,
  session: Session,
  signal: AbortSignal,
): Promise<void> {
  const { history, known, room, contextTokens } = session;
  const reply = await live.snapshot();
  if (reply.metadata?.state !== 'finished') return;
  const weighed = [...history, reply].map(async (message) => ({
    ...message,
    tokens: estimateTokens(await toModelMessages([message], known)),
  }));
  const beforeId = firstKept(await Promise.all(weighed), room);
  if (beforeId === undefined) return;

  // Each round is stored, so a backlog too long for one call is worked off, and a failure loses only its round.
  for (;;) {
    const summary = await getSummary(owner.id, sessionId);
    const range = { afterSeq: summary?.seq ?? 0, beforeId, limit: LIMITS.memoryMessages };
    const older = await messagesBetween(owner.id, sessionId, range);
    const taken = await firstTurns(older, known, 0.6 * contextTokens);
    const messageId = taken.at(-1)?.id;
    if (messageId === undefined) return;
    const lines = taken.map(({ line }) => line);
    const text = await fold(session, summary?.text, lines, signal);
    await storeSummary({ owner: owner.id, sessionId, text, messageId });
  }
}

/** Returns at once. A short session costs neither a query nor a model call. */
export function compactAfterReply(turn: Turn, session: Session): void {
  void turn.live.ended.then(() =>
    beginCompaction(turn.sessionId, (signal) => compact(turn, session, signal)),
  );
}

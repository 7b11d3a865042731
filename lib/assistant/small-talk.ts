/** Conversation with a small model, which has no tools and sees little of the session. */
import { randomUUID } from 'node:crypto';
import { streamText, wrapLanguageModel } from 'ai';
import { AppError } from '../errors';
import { talkInstructions } from '../guided/prompts/talk';
import { factsForPrompt } from '../memory/facts';
import { factsNote } from '../memory/recall';
import type { Model } from '../models/closed';
import type { Context } from '../quick/answer';
import { textOf } from '../sessions/stored-message';
import { claimsFalsely } from './claims';
import type { Turn } from './turn';

/** Every token that it reads or writes is time that the user waits. */
const TALK = { tokens: 120, messages: 2, characters: 300, factsFromTokens: 1000 };

export async function talk(
  turn: Turn,
  model: Model,
  { owner, language, request, earlier }: Context,
): Promise<void> {
  const { live, meter } = turn;
  const before = (await earlier()).filter(
    (message) => message.id !== turn.message.id && message.id !== live.id && textOf(message),
  );
  const { stream } = streamText({
    model: wrapLanguageModel({ model, middleware: meter.middleware('assistant') }),
    instructions: talkInstructions[language],
    messages: [
      ...before.slice(-TALK.messages).map((message) => ({
        role: message.role === 'user' ? ('user' as const) : ('assistant' as const),
        content: textOf(message).slice(0, TALK.characters).toWellFormed(),
      })),
      {
        role: 'user',
        content: request + factsNote(await factsForPrompt(owner.id), request, TALK.factsFromTokens),
      },
    ],
    maxOutputTokens: TALK.tokens,
    abortSignal: live.signal,
    onError: () => {},
  });
  const id = randomUUID();
  let isOpen = false;
  for await (const part of stream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'finish' && part.finishReason === 'length')
      live.write({ type: 'text-delta', id, delta: '…' });
    if (part.type !== 'text-delta') continue;
    if (!isOpen) live.write({ type: 'text-start', id });
    isOpen = true;
    live.write({ type: 'text-delta', id, delta: part.text });
  }
  live.signal.throwIfAborted();
  if (!isOpen) throw new AppError('model_no_answer');
  live.write({ type: 'text-end', id });
  if (claimsFalsely(turn.message, await live.snapshot()))
    live.write({ type: 'message-metadata', messageMetadata: { nothingSaved: true } });
}

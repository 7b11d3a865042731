import { streamText, tool } from 'ai';
import { z } from 'zod';
import { AppError } from '../errors';
import { askClosed } from './closed';
import { languageModel } from './connect';
import { explainModelFailure } from './failure';
import type { Connection } from './schema';

/** Long enough for a local server to load the model first. */
const TIME_LIMIT_MS = 120_000;

const tools = {
  add_todo: tool({ description: 'Adds a to-do.', inputSchema: z.object({ title: z.string() }) }),
};

/** Asks for a tool call as a chat would: streamed, and not forced, which some servers refuse and others ignore. */
async function tryToolCall(connection: Connection, signal: AbortSignal): Promise<void> {
  const { stream } = streamText({
    model: languageModel(connection),
    prompt: 'Use the add_todo tool to add the to-do "Buy milk".',
    tools,
    maxRetries: 0,
    abortSignal: signal,
    timeout: TIME_LIMIT_MS,
    onError: () => {},
  });
  let called = false;
  for await (const part of stream) {
    if (part.type === 'error') throw explainModelFailure(part.error);
    if (part.type === 'abort') throw new AppError('model_timeout');
    called ||= part.type === 'tool-call' && !part.invalid;
  }
  if (!called) throw new AppError('model_no_tools', { model: connection.model });
}

/** No model would give one of these answers unless its server held it to them. */
async function tryClosedQuestion(connection: Connection, signal: AbortSignal): Promise<void> {
  const question = { instructions: 'Answer.\n', question: 'Say hello.', answers: ['k7q', 'z3v'] };
  const limit = AbortSignal.timeout(TIME_LIMIT_MS);
  await askClosed(languageModel(connection), question, AbortSignal.any([signal, limit])).catch(
    (error: unknown) => {
      throw limit.aborted ? new AppError('model_timeout') : explainModelFailure(error);
    },
  );
}

export const tryConnection = (connection: Connection, signal: AbortSignal): Promise<void> =>
  ((connection.guided ?? 'off') === 'off' ? tryToolCall : tryClosedQuestion)(connection, signal);

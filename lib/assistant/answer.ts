import { isStepCount, ToolLoopAgent, toUIMessageStream, wrapLanguageModel } from 'ai';
import { replies } from '@/messages/replies';
import { AppError, toProblem } from '../errors';
import { LIMITS } from '../limits';
import { currentModels } from '../models/connect';
import { explainModelFailure } from '../models/failure';
import { memoryOf } from '../sessions/memory';
import { listMessages } from '../sessions/messages';
import { todoTool } from '../todos/tool';
import { translate } from '../translate';
import { weatherTool } from '../weather/tool';
import { fit, toModelMessages, withNote } from './history';
import { INSTRUCTIONS, situation } from './instructions';
import { say, type Turn } from './turn';

/** Room for the instructions, the tools' schemas and the answer. */
const RESERVED_TOKENS = 2000;

/** The assistant's tool loop. It writes into the turn's reply, and throws what made it fail. */
export async function answer(turn: Turn): Promise<void> {
  const { owner, sessionId, live, meter } = turn;
  const [models, stored] = await Promise.all([
    currentModels(),
    listMessages(owner.id, sessionId, { limit: LIMITS.memoryMessages }),
  ]);
  if (!models) throw new AppError('no_model');

  const tools = { todo: todoTool, weather: weatherTool(owner) };
  const earlier = stored.items.filter(({ id }) => id !== live.id);
  const memory = memoryOf(async () => toModelMessages([...earlier.slice(-6), await live.snapshot()], tools));
  const metered = (model: typeof models.sql) => wrapLanguageModel({ model, middleware: meter.middleware });

  const agent = new ToolLoopAgent({
    model: metered(models.assistant),
    instructions: INSTRUCTIONS,
    tools,
    toolsContext: { todo: { sessionId, memory, client: metered(models.sql) } },
    // To-do calls build on each other, so they run in the order that the model gave.
    toolCallConcurrency: 1,
    stopWhen: isStepCount(LIMITS.turnSteps),
    prepareStep: ({ stepNumber, messages }) => ({
      messages: fit(messages, models.contextTokens - RESERVED_TOKENS),
      // With no tools left, the last step has to answer.
      ...(stepNumber === LIMITS.turnSteps - 1 && { activeTools: [] }),
    }),
    onToolExecutionStart: ({ toolCall }) => meter.countTool(toolCall.toolName),
    onError: () => {},
  });
  const messages = await toModelMessages(withNote(stored.items, situation(owner)), tools);
  const result = await agent.stream({ messages, abortSignal: live.signal });

  let steps = 0;
  let answered = false;
  const watched = result.stream.pipeThrough<
    typeof result.stream extends ReadableStream<infer Part> ? Part : never
  >(
    new TransformStream({
      transform(part, controller) {
        // A tool throws only when its own model or the database is down, and then the turn cannot go on.
        const broken = part.type === 'error' || (part.type === 'tool-error' && !part.dynamic);
        if (broken) throw explainModelFailure(part.error);
        if (part.type === 'start-step') [steps, answered] = [steps + 1, false];
        if (part.type === 'text-delta' && part.text.trim()) answered = true;
        controller.enqueue(part);
      },
    }),
  );
  const onError = () => toProblem(new AppError('bad_tool_call'), owner.language).message;
  for await (const chunk of toUIMessageStream({
    stream: watched,
    tools,
    sendStart: false,
    sendFinish: false,
    onError,
  })) {
    if (chunk.type !== 'abort') live.write(chunk);
  }
  live.signal.throwIfAborted();
  if (steps === LIMITS.turnSteps && !answered) say(turn, translate(replies.outOfSteps, owner.language));
}

import { isToolUIPart, ToolLoopAgent, wrapLanguageModel } from 'ai';
import { replies } from '@/messages/replies';
import { AppError, isAppError } from '../errors';
import { LIMITS } from '../limits';
import { currentModels } from '../models/connect';
import { memoryOf } from '../sessions/memory';
import { listMessages } from '../sessions/messages';
import { textOf } from '../sessions/stored-message';
import { todoTool } from '../todos/tool';
import { translate } from '../translate';
import { travelTool } from '../travel/tool';
import { weatherTool } from '../weather/tool';
import { claimsFalsely } from './claims';
import { workDone } from './cut-short';
import { estimateTokens, fit, toModelMessages, withNote } from './history';
import { INSTRUCTIONS, situation } from './instructions';
import { relay } from './relay';
import { say, type Turn } from './turn';

/** Room for the instructions, the tools' schemas and the answer. */
const RESERVED_TOKENS = 2000;
const SHORTENINGS = 3;

/** A reply ends in words, and those words do not claim what did not happen. */
async function conclude(turn: Turn, outOfSteps: boolean): Promise<void> {
  const reply = await turn.live.snapshot();
  const lastTool = reply.parts.findLastIndex(isToolUIPart);
  if (!textOf({ parts: reply.parts.slice(lastTool + 1) }).trim()) {
    if (lastTool < 0) throw new AppError('model_no_answer');
    say(turn, translate(outOfSteps ? replies.outOfSteps : replies.seeAbove, turn.owner.language));
  }
  if (claimsFalsely(turn.message, reply))
    turn.live.write({ type: 'message-metadata', messageMetadata: { nothingSaved: true } });
}

/** The assistant's tool loop. It writes into the turn's reply, and throws what made it fail. */
export async function answer(turn: Turn): Promise<void> {
  const { owner, sessionId, live, meter } = turn;
  const [models, stored] = await Promise.all([
    currentModels(),
    listMessages(owner.id, sessionId, { limit: LIMITS.memoryMessages }),
  ]);
  if (!models) throw new AppError('no_model');

  const tools = {
    todo: todoTool,
    weather: weatherTool(owner),
    travel: travelTool(owner, { sessionId, turn: live.id }),
  };
  const earlier = stored.items.filter(({ id }) => id !== live.id);
  const memory = memoryOf(async () => toModelMessages([...earlier.slice(-6), await live.snapshot()], tools));
  const metered = (model: typeof models.sql) => wrapLanguageModel({ model, middleware: meter.middleware });

  let room = models.contextTokens - RESERVED_TOKENS;
  let sent = 0;
  let steps = 0;
  const agent = new ToolLoopAgent({
    model: metered(models.assistant),
    instructions: INSTRUCTIONS,
    tools,
    toolsContext: { todo: { sessionId, memory, client: metered(models.sql) } },
    // To-do calls build on each other, so they run in the order that the model gave.
    toolCallConcurrency: 1,
    stopWhen: () => steps >= LIMITS.turnSteps,
    prepareStep({ messages: all }) {
      const messages = fit(all, room);
      sent = estimateTokens(messages);
      // With no tools left, the last step has to answer.
      return { messages, ...(++steps >= LIMITS.turnSteps && { activeTools: [] }) };
    },
    onToolExecutionStart: ({ toolCall }) => meter.countTool(toolCall.toolName),
    // The SDK would log the error, and the conversation with it.
    onError: () => {},
  });

  let history = stored.items;
  for (let shortenings = 0; ; shortenings++) {
    try {
      const messages = await toModelMessages(withNote(history, situation(owner)), tools);
      await relay(turn, (await agent.stream({ messages, abortSignal: live.signal })).stream, tools);
      return await conclude(turn, steps >= LIMITS.turnSteps);
    } catch (error) {
      // The model's context is smaller than Errand was told. Go on from what is done, with half as much.
      if (!isAppError(error) || error.code !== 'model_context' || shortenings === SHORTENINGS) throw error;
      room = sent / 2;
      const reply = await live.snapshot();
      history = [...earlier, { ...reply, parts: workDone(reply) }];
    }
  }
}

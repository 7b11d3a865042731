import { setImmediate } from 'node:timers/promises';
import { isToolUIPart, type ToolSet } from 'ai';
import { replies } from '@/messages/replies';
import type { Outcome } from '../agents/run';
import { AppError } from '../errors';
import type { Models } from '../models/connect';
import { updateSession } from '../sessions/sessions';
import { delegationOf, textOf } from '../sessions/stored-message';
import { translate } from '../translate';
import { claimsFalsely } from './claims';
import { delegateTool, handBackTool } from './delegate-tool';
import { planTool, resumePlan } from './plan-tool';
import { specialistNamed } from './specialists';
import { assistant } from './specialists/assistant';
import type { Specialist } from './specialists/kit';
import { setStage } from './stage';
import { say, type Turn } from './turn';

/** There and back, and then the speaker has to answer. */
const HANDOFFS = 2;

/** A reply ends in words, and those words do not claim what did not happen. */
async function conclude(turn: Turn, { ending, cutOff }: Outcome): Promise<void> {
  // Lets the last words leave for the reader first.
  await setImmediate();
  const reply = await turn.live.snapshot();
  const lastTool = reply.parts.findLastIndex((part) => isToolUIPart(part) && !delegationOf(part));
  if (!textOf({ parts: reply.parts.slice(lastTool + 1) }).trim()) {
    if (lastTool < 0) throw new AppError('model_no_answer');
    const hasResult = reply.parts.some((part) => isToolUIPart(part) && part.state === 'output-available');
    say(turn, translate(replies[ending ?? (hasResult ? 'seeAbove' : 'noResult')], turn.owner.language));
  } else if (cutOff) say(turn, translate(replies.cutOff, turn.owner.language));
  if (claimsFalsely(turn.message, reply))
    turn.live.write({ type: 'message-metadata', messageMetadata: { nothingSaved: true } });
}

/** A model's answer, by whichever agent holds the session. It writes into the turn's reply, and throws what made it fail. */
export async function answer(turn: Turn, models: Models): Promise<void> {
  const { owner, sessionId, live } = turn;
  const stage = await setStage(turn, models);
  let speaker = specialistNamed(stage.speaker) ?? assistant;
  let next: Specialist | undefined;

  const leading = {
    delegate: delegateTool(stage, (specialist) => (next = specialist)),
    plan: planTool(stage),
  };
  const following = { hand_back: handBackTool(() => (next = assistant)) };
  Object.assign(stage.known, leading, following);
  await resumePlan(stage);

  for (let handoffs = 0; ; handoffs++) {
    const own: ToolSet = speaker === assistant ? leading : following;
    if (speaker !== assistant || handoffs > 0) {
      live.write({ type: 'message-metadata', messageMetadata: { speaker: speaker.name } });
    }
    const isFresh = handoffs === 0 && live.begun.length === 0;
    const outcome = await stage.perform(speaker, {
      tools: { ...speaker.tools(stage.kit), ...(handoffs < HANDOFFS && own) },
      messages: isFresh ? stage.history : [...stage.history, await live.snapshot()],
      spare: 0,
      isOver: () => next !== undefined,
      write: live.write,
    });
    if (!next) return conclude(turn, outcome);
    [speaker, next] = [next, undefined];
    await updateSession(owner.id, sessionId, { speaker: speaker === assistant ? null : speaker.name });
  }
}

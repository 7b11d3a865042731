/** Who answers a message: the model, or the rules of lib/quick. */
import { randomUUID } from 'node:crypto';
import { isToolUIPart } from 'ai';
import { replies } from '@/messages/replies';
import { attachmentsOf } from '../documents/attachments';
import { type AppError, isAppError } from '../errors';
import { LIMITS } from '../limits';
import { type Answer, type Call, type Context, word } from '../quick/answer';
import { readCommand } from '../quick/read';
import { runCommand } from '../quick/run';
import { trip } from '../quick/trip';
import { weatherThere } from '../quick/weather';
import { listMessages } from '../sessions/messages';
import { textOf } from '../sessions/stored-message';
import { translate } from '../translate';
import { answer } from './answer';
import { say, type Turn } from './turn';

const QUICK_CALL = 'quick_';

const isOutOfReach = ({ code, values }: AppError) =>
  ['model_unreachable', 'model_timeout', 'offline'].includes(code) ||
  (code === 'model_failed' && Number(values.status) >= 500);

function showCall(
  { live }: Turn,
  toolCallId: string,
  { tool, input, output }: Call,
  preliminary?: true,
): void {
  live.write({ type: 'tool-input-available', toolCallId, toolName: tool, input });
  live.write({ type: 'tool-output-available', toolCallId, output, preliminary });
}

function show(turn: Turn, toolCallId: string, { call, text, choices }: Answer): void {
  const { live, meter } = turn;
  live.write({ type: 'message-metadata', messageMetadata: { quick: true, ...(choices && { choices }) } });
  if (call) {
    meter.countTool(call.tool);
    showCall(turn, toolCallId, call);
    // A model that reads this reply later finds the words after the result, as in its own.
    live.write({ type: 'start-step' });
  }
  say(turn, text);
}

/** Writes the turn's reply, and throws what made it fail. */
export async function respond(turn: Turn): Promise<void> {
  const { owner, sessionId, live } = turn;
  const request = textOf(turn.message);
  const { language, command } = readCommand(request, owner.language);
  const context: Context = {
    owner,
    language,
    request,
    sessionId,
    turn: live.id,
    progress: (call) => showCall(turn, context.callId, call, true),
    callId: QUICK_CALL + randomUUID().replaceAll('-', ''),
    signal: live.signal,
    earlier: async () => (await listMessages(owner.id, sessionId, { limit: LIMITS.memoryMessages })).items,
  };
  const byRules = async () =>
    (await trip(context, command !== undefined && command.kind !== 'list')) ??
    (command ? runCommand(command, context) : weatherThere(context));
  const reply = (quick: Answer) => show(turn, context.callId, quick);

  // After Retry, whoever began the work ends it. A command is one call, so only its words are missing.
  const begun = live.begun.find(isToolUIPart);
  if (begun?.toolCallId.startsWith(QUICK_CALL))
    return reply({ sure: true, text: translate(replies.seeAbove, language) });
  if (begun || attachmentsOf(turn.message).length > 0) return answer(turn);

  const first = owner.quickCommands ? await byRules() : undefined;
  if (first?.sure) return reply(first);
  try {
    await answer(turn);
  } catch (error) {
    if (!isAppError(error) || live.signal.aborted) throw error;
    const untouched = (await live.snapshot()).parts.every(({ type }) => type === 'step-start');
    const unconnected = error.code === 'no_model';
    if (!untouched || !(unconnected || isOutOfReach(error))) throw error;

    const quick = first ?? (await byRules());
    if (unconnected) {
      if (!quick?.sure && !quick?.call && !quick?.choices)
        live.write({ type: 'message-metadata', messageMetadata: { offerModel: true } });
      return reply(quick ?? { sure: false, text: word(context, 'help') });
    }
    // Short of a result or a real choice, Retry serves the user better.
    if (!quick || !(quick.sure || quick.call || (quick.choices && command?.kind !== 'add'))) throw error;
    reply({ ...quick, text: `${quick.text}\n\n${word(context, 'modelOutOfReach')}` });
  }
}

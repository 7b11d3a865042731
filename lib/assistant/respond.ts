/** Who answers a message: the rules of lib/quick, a small model in the guided turn, or the tool loop. */
import { isToolUIPart } from 'ai';
import { replies } from '@/messages/replies';
import { attachmentsOf } from '../documents/attachments';
import { AppError, isAppError, toProblem } from '../errors';
import { LIMITS } from '../limits';
import { isGuided, modelsOf } from '../models/connect';
import { currentChoice } from '../models/store';
import { type Answer, type Context, word } from '../quick/answer';
import { readCommand } from '../quick/read';
import { runCommand } from '../quick/run';
import { trip } from '../quick/trip';
import { weatherThere } from '../quick/weather';
import { listMessages } from '../sessions/messages';
import { textOf } from '../sessions/stored-message';
import { translate } from '../translate';
import { answer } from './answer';
import { callIdOf, say, showCall, type Turn } from './turn';

const isOutOfReach = ({ code, values }: AppError) =>
  ['model_unreachable', 'model_timeout', 'offline'].includes(code) ||
  code.startsWith('built_in_') ||
  (code === 'model_failed' && Number(values.status) >= 500);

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
  let earlier: ReturnType<typeof listMessages> | undefined;
  const context: Context = {
    owner,
    language,
    request,
    sessionId,
    turn: live.id,
    progress: (call) => showCall(turn, context.callId, call, true),
    callId: callIdOf('quick'),
    signal: live.signal,
    earlier: async () =>
      (await (earlier ??= listMessages(owner.id, sessionId, { limit: LIMITS.memoryMessages }))).items,
  };
  const byRules = async () =>
    (await trip(context, command !== undefined && command.kind !== 'list')) ??
    (command ? runCommand(command, context) : weatherThere(context));
  const reply = (quick: Answer) => show(turn, context.callId, quick);

  // After Retry, whoever began the work ends it. A command is one call, so only its words are missing.
  const begun = live.begun.find(isToolUIPart);
  if (begun?.toolCallId.startsWith('quick_'))
    return reply({ sure: true, text: translate(replies.seeAbove, language) });
  // Read afresh, "an hour later" would be done twice.
  if (begun?.toolCallId.startsWith('guided_')) return say(turn, translate(replies.partly, language));

  const choice = await currentChoice();
  // Imported on use, so that it costs nothing with a capable model.
  const guided = choice && isGuided(choice) ? await import('./guided') : undefined;
  async function byModel(): Promise<void> {
    if (!choice) throw new AppError('no_model');
    const models = await modelsOf(choice, owner.id);
    return guided ? guided.answerGuided(turn, models, context) : answer(turn, models);
  }
  if (begun || attachmentsOf(turn.message).length > 0) return byModel();

  const rulesFirst = guided ? guided.isPlain(command, context) : owner.quickCommands;
  const first = rulesFirst ? await byRules() : undefined;
  if (first?.sure) return reply(first);
  try {
    await byModel();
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
    const cause = error.code.startsWith('built_in_') ? `${toProblem(error, language).message} ` : '';
    reply({ ...quick, text: `${quick.text}\n\n${cause}${word(context, 'modelOutOfReach')}` });
  }
}

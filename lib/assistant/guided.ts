/** Gives the guided turn its models and tools, and writes its replies. */
import { type Tool, wrapLanguageModel } from 'ai';
import { attachmentsOf, isPicture } from '../documents/attachments';
import { findPassages } from '../documents/find';
import { pressed } from '../guided/buttons';
import { CUES } from '../guided/cues';
import type { Ask, Guide, Reply } from '../guided/guide';
import { guidedReplies } from '../guided/turn';
import { line } from '../guided/wording';
import { LIMITS } from '../limits';
import { memoryTool } from '../memory/tool';
import { askClosed, type Model } from '../models/closed';
import type { Models } from '../models/connect';
import type { Context } from '../quick/answer';
import type { Memory } from '../sessions/memory';
import { textOf } from '../sessions/stored-message';
import { todoTool } from '../todos/tool';
import { talk } from './small-talk';
import { callIdOf, say, showCall, type Turn } from './turn';

export { isPlain } from '../guided/rules-first';

const NO_USAGE = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Only the user's own message is acted on, so no earlier text can have steered a statement. */
const memory: Memory = { transcript: async () => '', holdsOutsideText: async () => false };

function guideFor({ meter, live, sessionId }: Turn, models: Models, context: Context): Guide {
  const asking = (model: Model, agent: string): Ask => {
    const metered = wrapLanguageModel({ model, middleware: meter.middleware(agent) });
    return (question) => askClosed(metered, question, live.signal);
  };
  const guide: Guide = {
    ...context,
    callId: callIdOf('guided'),
    progress: (call) => showCall({ live }, guide.callId, call, true),
    cues: CUES[context.language],
    embedder: models.embedder,
    ask: asking(models.assistant, 'assistant'),
    async call(tool, input, write) {
      // A small model cannot write SQL freely. Under this grammar, a statement that is refused would come out the same again.
      let statement: Promise<string> | string | undefined;
      const client = wrapLanguageModel({
        model: models.sql,
        middleware: {
          wrapGenerate: async () => ({
            content: [{ type: 'text', text: await (statement ??= write(asking(models.sql, 'sql'))) }],
            finishReason: { unified: 'stop', raw: undefined },
            usage: NO_USAGE,
            warnings: [],
          }),
        },
      });
      const { execute }: Tool = tool === 'todo' ? todoTool : memoryTool;
      const options = { toolCallId: guide.callId, messages: [], abortSignal: live.signal };
      const output: unknown = await execute?.(input, { ...options, context: { sessionId, memory, client } });
      return { tool, input, output } as Awaited<ReturnType<typeof guide.call<typeof tool>>>;
    },
  };
  return guide;
}

async function* repliesTo(turn: Turn, guide: Guide): AsyncGenerator<Reply> {
  const { owner, request, sessionId } = guide;
  const attached = attachmentsOf(turn.message);
  if (attached.some(isPicture)) return yield { text: line(guide, 'tooHard'), offerModel: true };
  if (attached.length > 0) {
    const output = await findPassages({ owner: owner.id, sessionId }, request);
    return yield {
      call: { tool: 'documents', input: { query: request }, output },
      text: line(guide, 'passages'),
      offerModel: true,
    };
  }
  if (request.length > LIMITS.guidedCharacters)
    return yield { text: line(guide, 'tooLong', { limit: LIMITS.guidedCharacters }), offerModel: true };

  const last = (await guide.earlier()).findLast((message) => message.role === 'assistant' && textOf(message));
  const message = request.trim().replaceAll('’', "'");
  const button = pressed(message, last, guide);
  if (button === null) return yield { text: line(guide, 'leftAlone') };
  yield* guidedReplies(button ?? message, guide);
}

export async function answerGuided(turn: Turn, models: Models, context: Context): Promise<void> {
  const { live, meter } = turn;
  const guide = guideFor(turn, models, context);
  const replies: Reply[] = [];
  for await (const reply of repliesTo(turn, guide)) {
    replies.push(reply);
    if (!reply.call) continue;
    meter.countTool(reply.call.tool);
    showCall(turn, guide.callId, reply.call);
    guide.callId = callIdOf('guided');
  }
  if (replies.length === 0) return talk(turn, models.assistant, guide);

  const choices = replies.flatMap((reply) => reply.choices ?? []);
  const offerModel = replies.some((reply) => reply.offerModel);
  live.write({
    type: 'message-metadata',
    messageMetadata: { ...(choices.length > 0 && { choices }), ...(offerModel && { offerModel }) },
  });
  live.write({ type: 'start-step' });
  say(turn, replies.map(({ text }) => text).join(' '));
}

import { type ToolSet, wrapLanguageModel } from 'ai';
import { systemOf } from '../agents/agent';
import { estimateTokens } from '../agents/context';
import { type AgentRun, runAgent } from '../agents/run';
import { withPictures } from '../documents/attachments';
import { factsForPrompt } from '../memory/facts';
import { pastOf } from '../memory/past';
import { factsNote, summaryNote } from '../memory/recall';
import type { Models } from '../models/connect';
import { type Memory, transcriptOf } from '../sessions/memory';
import { type StoredMessage, textOf } from '../sessions/stored-message';
import { compactAfterReply } from './compaction';
import { holdsOutsideText, toModelMessages, withNote } from './history';
import { situation } from './instructions';
import { SPECIALISTS } from './specialists';
import { assistant } from './specialists/assistant';
import type { Kit, Specialist } from './specialists/kit';
import type { Turn } from './turn';

/** Room for the tools' schemas and the answer. */
const RESERVED_TOKENS = 1700;

interface Part extends Pick<AgentRun, 'tools' | 'spare' | 'isOver' | 'write'> {
  messages: StoredMessage[];
}

/** What all the agents of one turn share: the models, the session's past and the budget. */
export async function setStage(turn: Turn, models: Models) {
  const { owner, sessionId, live, meter, budget } = turn;
  const [{ speaker, summary, messages: stored }, facts] = await Promise.all([
    pastOf(owner.id, sessionId),
    factsForPrompt(owner.id),
  ]);

  const kit: Kit = { owner, where: { sessionId, turn: live.id } };
  /** From the summary's end, up to and including the user's message. */
  const history = stored.filter(({ id }) => id !== live.id);
  /** Every tool that a message may have used, for its way of telling a model its result. */
  const known: ToolSet = Object.assign({}, ...[assistant, ...SPECIALISTS].map(({ tools }) => tools(kit)));

  const remembered = factsNote(facts, textOf(turn.message), models.contextTokens);
  const earlier = summary ? summaryNote(summary) : '';
  const roomBeside = (text: string) => models.contextTokens - RESERVED_TOKENS - estimateTokens(text);
  compactAfterReply(turn, {
    model: models.assistant,
    contextTokens: models.contextTokens,
    room: roomBeside(systemOf(assistant) + earlier + situation(owner, remembered)),
    history,
    known,
  });

  const memory: Memory = {
    transcript: async () =>
      transcriptOf(await toModelMessages([...history.slice(-6), await live.snapshot()], known)),
    holdsOutsideText: async () => [...history, await live.snapshot()].some(holdsOutsideText),
  };
  const context = {
    sessionId,
    memory,
    client: wrapLanguageModel({ model: models.sql, middleware: meter.middleware('sql') }),
  };

  /** Runs an agent, and keeps its state in the reply. */
  async function perform(agent: Specialist, { messages, ...part }: Part) {
    const run = meter.beginRun(agent.name);
    const record = () =>
      live.write({ type: 'message-metadata', messageMetadata: { details: meter.details() } });
    // The summary is for an agent that sees the whole history. Here, no cut to fit can drop it.
    const system = systemOf(agent) + (messages[0] === history[0] ? earlier : '');
    // An agent that may see nothing of the chat, such as one whose searches leave the machine, gets no facts either.
    const note = situation(owner, agent.history > 0 ? remembered : '');
    record();
    try {
      const result = await runAgent({
        ...part,
        system,
        model: wrapLanguageModel({ model: models.assistant, middleware: meter.middleware(agent.name) }),
        toolsContext: Object.fromEntries(Object.keys(part.tools).map((name) => [name, context])),
        messages: await toModelMessages(withNote(await withPictures(owner.id, messages), note), known),
        room: roomBeside(system),
        budget,
        signal: live.signal,
        language: owner.language,
      });
      run.state = result.ending ? 'stopped' : 'finished';
      return { ...result, run };
    } catch (error) {
      run.state = live.signal.aborted ? 'stopped' : 'failed';
      throw error;
    } finally {
      record();
    }
  }

  return {
    ...turn,
    kit,
    history,
    known,
    perform,
    speaker,
  };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

import {
  asSchema,
  type LanguageModel,
  type ModelMessage,
  type Schema,
  type TextStreamPart,
  ToolLoopAgent,
  type ToolSet,
  toUIMessageChunk,
  type UIMessageChunk,
  wrapLanguageModel,
} from 'ai';
import type { Language } from '@/messages/catalogue';
import { AppError, isAppError, toProblem } from '../errors';
import { isCutOff } from '../models/cut-off';
import { explainModelFailure } from '../models/failure';
import type { Budget } from './budget';
import { estimateTokens, fit } from './context';
import { createGuards, type Ending, isRefusal } from './guards';

const SHORTENINGS = 3;

export interface AgentRun {
  model: Exclude<LanguageModel, string>;
  system: string;
  tools: ToolSet;
  toolsContext: Record<string, unknown>;
  messages: ModelMessage[];
  /** Tokens that the messages may take. */
  room: number;
  budget: Budget;
  /** Steps to leave for the agent that called this one. */
  spare: number;
  /** Asked after each step. */
  isOver: () => boolean;
  signal: AbortSignal;
  language: Language;
  write: (chunk: UIMessageChunk) => void;
}

type Part = TextStreamPart<ToolSet>;

/** A tool throws when its own model or the database is down. A malformed call is dynamic, and goes back to the model. */
const isOutage = ({ dynamic, error }: { dynamic?: boolean; error: unknown }) => !dynamic && !isRefusal(error);

/** Passes the stream on as chunks, and throws what made it fail. */
async function relay(
  stream: ReadableStream<Part>,
  { tools, language, signal, write }: AgentRun,
): Promise<void> {
  const onError = (error: unknown) =>
    toProblem(isRefusal(error) ? error : new AppError('bad_tool_call'), language).message;
  // The chunk of a malformed call is its error already.
  const malformed = new Set<string>();
  for await (const part of stream) {
    if (part.type === 'error' || (part.type === 'tool-error' && isOutage(part))) {
      signal.throwIfAborted();
      throw explainModelFailure(part.error);
    }
    if (part.type === 'tool-call' && part.invalid) malformed.add(part.toolCallId);
    if (part.type === 'abort' || (part.type === 'tool-error' && malformed.delete(part.toolCallId))) continue;
    const chunk = toUIMessageChunk(part, { tools, sendStart: false, sendFinish: false, onError });
    if (chunk) write(chunk);
  }
  signal.throwIfAborted();
}

const schemas = new WeakMap<object, Schema>();

/** The SDK would turn each zod schema into JSON Schema again for every step. */
function withSchemasKept(tools: ToolSet): ToolSet {
  const entries = Object.entries(tools).map(([name, tool]) => {
    if (!schemas.has(tool.inputSchema)) schemas.set(tool.inputSchema, asSchema(tool.inputSchema));
    return [name, { ...tool, inputSchema: schemas.get(tool.inputSchema) }];
  });
  return Object.fromEntries(entries) as ToolSet;
}

export interface Outcome {
  /** The last step's. */
  text: string;
  /** The server ended that text before the model did. */
  cutOff: boolean;
  /** Why the guards ended the run, if they did. */
  ending?: Ending;
}

/** The AI SDK's tool loop, under the guards. */
export async function runAgent(run: AgentRun): Promise<Outcome> {
  const guards = createGuards(run.budget, run.spare);
  let { messages, room } = run;
  let last = { text: '', cutOff: false };

  const loop = new ToolLoopAgent({
    model: wrapLanguageModel({ model: run.model, middleware: guards.model }),
    instructions: run.system,
    tools: guards.tools(withSchemasKept(run.tools)),
    // The SDK types a context by the tools' names, which an agent that is data does not know.
    toolsContext: run.toolsContext as never,
    // Calls build on each other, so they run in the order that the model gave.
    toolCallConcurrency: 1,
    prepareStep: (step) => ({ messages: fit((messages = step.messages), room) }),
    onStepEnd(step) {
      last = { text: step.text, cutOff: isCutOff(step.finishReason) };
      guards.afterStep(step);
    },
    stopWhen: [
      () => guards.ending() !== undefined,
      run.isOver,
      ({ steps }) =>
        steps.some(({ content }) => content.some((part) => part.type === 'tool-error' && isOutage(part))),
    ],
    // The SDK would log the error, and the conversation with it.
    onError: () => {},
  });

  for (let shortenings = 0; ; shortenings++) {
    try {
      await relay((await loop.stream({ messages, abortSignal: run.signal })).stream, run);
      return { ...last, ending: guards.ending() };
    } catch (error) {
      // The model's context is smaller than Errand was told. Go on from the same step, with half as much.
      if (!isAppError(error) || error.code !== 'model_context' || shortenings === SHORTENINGS) throw error;
      room = estimateTokens(fit(messages, room)) / 2;
    }
  }
}

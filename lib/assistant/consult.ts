/** An agent as a tool: it works out of sight, its tool calls show on the card, and only its answer comes back. */
import { createHash, randomUUID } from 'node:crypto';
import { isToolUIPart, tool, type ToolSet, type UIMessageChunk } from 'ai';
import { z } from 'zod';
import { replies } from '@/messages/replies';
import { fill } from '../agents/agent';
import { AppError, toProblem } from '../errors';
import { type Delegation, delegationOf, type StoredMessage } from '../sessions/stored-message';
import { translate } from '../translate';
import type { Report } from './outputs';
import type { Specialist } from './specialists/kit';
import type { Stage } from './stage';

/** Lifts a specialist's tool calls into the reply. Models number their calls alike, so each gets an id of its own. */
function liftCalls({ live }: Stage, delegation: Delegation) {
  const salt = randomUUID();
  const idOf = (id: string) =>
    `call_${createHash('sha256')
      .update(salt + id)
      .digest('hex')
      .slice(0, 24)}`;
  const open = new Set<string>();
  return {
    tools: (tools: ToolSet): ToolSet =>
      Object.fromEntries(
        Object.entries(tools).map(([name, each]) => {
          const execute: typeof each.execute = (input, options) =>
            each.execute?.(input, { ...options, toolCallId: idOf(options.toolCallId) });
          return [name, { ...each, execute } as typeof each];
        }),
      ),
    write(chunk: UIMessageChunk): void {
      if (!('toolCallId' in chunk) || chunk.type === 'tool-input-start' || chunk.type === 'tool-input-delta')
        return;
      const toolCallId = idOf(chunk.toolCallId);
      if (chunk.type === 'tool-input-available') open.add(toolCallId);
      else if (!('preliminary' in chunk && chunk.preliminary)) open.delete(toolCallId);
      live.write({ ...chunk, toolCallId, ...('toolName' in chunk && { toolMetadata: { delegation } }) });
    },
    close(errorText: string): void {
      for (const toolCallId of open) live.write({ type: 'tool-output-error', toolCallId, errorText });
    },
  };
}

/** What it may see of the session, its task, and what it had done for that task before an interruption. */
function briefing(
  { history, live }: Stage,
  agent: Specialist,
  task: string,
  { parent, step }: Delegation,
): StoredMessage[] {
  const seen = history.slice(history.length - Math.min(agent.history, history.length));
  const done = live.begun.filter(isToolUIPart).filter((part) => {
    const delegation = delegationOf(part);
    return delegation?.parent === parent && delegation.step === step && delegation.agent === agent.name;
  });
  return [
    ...seen.slice(seen[0]?.role === 'assistant' ? 1 : 0),
    ...(seen.length > 0
      ? [
          {
            id: 'lead-in',
            role: 'assistant',
            parts: [{ type: 'text', text: 'I will do one part of that.' }],
          } satisfies StoredMessage,
        ]
      : []),
    { id: 'task', role: 'user', parts: [{ type: 'text', text: task }] },
    { id: 'done', role: 'assistant', parts: done.map((part) => ({ ...part, toolMetadata: undefined })) },
  ];
}

/** A failure is a result, so that the caller can go on. Only an aborted turn throws. */
export async function consult(
  stage: Stage,
  agent: Specialist,
  values: Record<string, string>,
  within: Omit<Delegation, 'agent'>,
): Promise<Report> {
  const { owner, live, budget, kit } = stage;
  const delegation = { ...within, agent: agent.name };
  const calls = liftCalls(stage, delegation);

  let reason: string | undefined;
  const give_up = tool({
    description: 'End early, when the task cannot be done.',
    inputSchema: z.object({ reason: z.string() }),
    execute: (input) => {
      ({ reason } = input);
      return { status: 'stopped' };
    },
  });

  try {
    // One step for it, and one for whoever has to sum up.
    if (budget.left.steps < 2) throw new AppError('too_many_calls');
    const { text, ending, run } = await stage.perform(agent, {
      tools: calls.tools(agent.output ? agent.tools(kit) : { ...agent.tools(kit), give_up }),
      messages: briefing(stage, agent, fill(agent.instruction, { results: '', ...values }), delegation),
      spare: 1,
      isOver: () => reason !== undefined,
      write: (chunk) => calls.write(chunk),
    });
    if (reason !== undefined) run.state = 'stopped';
    const fallback = translate(ending ? replies[ending] : replies.seeAbove, owner.language);
    return {
      status: run.state === 'finished' ? 'finished' : 'stopped',
      text: reason ?? (text.trim() || fallback),
    };
  } catch (error) {
    live.signal.throwIfAborted();
    const { message } = toProblem(error, owner.language);
    calls.close(message);
    return { status: 'failed', text: message };
  }
}

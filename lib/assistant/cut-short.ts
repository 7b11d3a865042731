/** Replies that did not finish: stopped, failed, or left behind by a process that died. */
import { isToolUIPart, type UIMessageChunk } from 'ai';
import { replies } from '@/messages/replies';
import { changesOfTurn } from '../changes/receipts';
import { whileWriting } from '../changes/record';
import { AppError, toProblem } from '../errors';
import { toChunks, toMessage } from '../sessions/chunks';
import type { LeasedTurn } from '../sessions/leased';
import type { StoredMessage } from '../sessions/stored-message';
import { saveReply } from '../sessions/turns';
import type { Owner } from '../settings/schema';
import { toOutcome } from '../sql/write';
import { translate } from '../translate';
import { type PlanOutput, stoppedPlan } from './outputs';

const hasResult = (part: StoredMessage['parts'][number]) =>
  isToolUIPart(part) && part.state === 'output-available' && !part.preliminary;

/** Gives every write of the turn its receipt, from the journal, and every other open tool call an end. */
export async function looseEnds(owner: Owner, reply: StoredMessage): Promise<UIMessageChunk[]> {
  // The lock waits out a write that is still on its way.
  const writes = (await whileWriting(owner, () => changesOfTurn(owner.id, reply.id))).reverse();
  const calls = reply.parts.filter(isToolUIPart);
  const unreported = writes.filter(
    ({ call }) => !calls.some((part) => part.toolCallId === call.id && hasResult(part)),
  );
  const unfinished = calls.filter(
    (part) =>
      !hasResult(part) &&
      part.state !== 'output-error' &&
      !unreported.some(({ call }) => call.id === part.toolCallId),
  );
  const isPlan = (part: (typeof calls)[number]) => part.type === 'tool-plan' && part.output !== undefined;
  const errorText = translate(replies.notRun, owner.language);

  return [
    ...unreported.flatMap(({ call, change }): UIMessageChunk[] => [
      { type: 'tool-input-available', toolCallId: call.id, toolName: call.tool, input: call.input },
      { type: 'tool-output-available', toolCallId: call.id, output: toOutcome(call.sql, change) },
    ]),
    ...unfinished.map((part): UIMessageChunk =>
      isPlan(part)
        ? {
            type: 'tool-output-available',
            toolCallId: part.toolCallId,
            output: stoppedPlan(part.output as PlanOutput),
          }
        : { type: 'tool-output-error', toolCallId: part.toolCallId, errorText },
    ),
  ];
}

/** What Retry goes on from: everything up to the last tool result. */
export function workDone({ parts }: StoredMessage): StoredMessage['parts'] {
  return parts
    .slice(0, parts.findLastIndex(hasResult) + 1)
    .filter((part) => !isToolUIPart(part) || hasResult(part));
}

export async function markInterrupted({ owner, sessionId, reply, lease }: LeasedTurn): Promise<void> {
  const error = toProblem(new AppError('turn_interrupted'), owner.language);
  const runs = reply.metadata?.details?.runs.map((run) =>
    run.state === 'running' ? { ...run, state: 'failed' } : run,
  );
  const end: UIMessageChunk = {
    type: 'finish',
    messageMetadata: { state: 'interrupted', error, ...(runs && { details: { runs } }) },
  };
  const closed = await toMessage([...toChunks(reply), ...(await looseEnds(owner, reply)), end]);
  await saveReply(sessionId, { reply: closed, lease });
}

/** A reply in its two forms: the chunks that stream to the browser, and the message that is stored. */
import { getToolName, isToolUIPart, readUIMessageStream, type UIMessageChunk } from 'ai';
import type { StoredMessage } from './stored-message';

function toStream(chunks: UIMessageChunk[]): ReadableStream<UIMessageChunk> {
  return new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
}

export async function toMessage(chunks: UIMessageChunk[]): Promise<StoredMessage> {
  let message: StoredMessage = { id: '', role: 'assistant', parts: [] };
  for await (const next of readUIMessageStream<StoredMessage>({ stream: toStream(chunks) })) message = next;
  return message;
}

export function partChunks(part: StoredMessage['parts'][number], index: number): UIMessageChunk[] {
  if (part.type === 'step-start') return [{ type: 'start-step' }];
  if (part.type === 'text' || part.type === 'reasoning') {
    const id = `kept-${index}`;
    return [
      { type: `${part.type}-start`, id },
      { type: `${part.type}-delta`, id, delta: part.text },
      { type: `${part.type}-end`, id, providerMetadata: part.providerMetadata },
    ];
  }
  if (!isToolUIPart(part)) return [part as UIMessageChunk];

  const { toolCallId, input = {}, callProviderMetadata: providerMetadata, toolMetadata } = part;
  const call: UIMessageChunk = {
    type: 'tool-input-available',
    toolCallId,
    toolName: getToolName(part),
    input,
    providerMetadata,
    toolMetadata,
  };
  if (part.state === 'output-error')
    return [call, { type: 'tool-output-error', toolCallId, errorText: part.errorText }];
  if (part.state !== 'output-available') return [call];
  return [
    call,
    { type: 'tool-output-available', toolCallId, output: part.output, preliminary: part.preliminary },
  ];
}

export function toChunks({ id, metadata, parts }: StoredMessage): UIMessageChunk[] {
  return [{ type: 'start', messageId: id, messageMetadata: metadata }, ...parts.flatMap(partChunks)];
}

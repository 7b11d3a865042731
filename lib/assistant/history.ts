import { convertToModelMessages, getToolName, isToolUIPart, type ModelMessage, type ToolSet } from 'ai';
import { attachmentsOf, isPicture, withAttachmentsNamed } from '../documents/attachments';
import { delegationOf, type StoredMessage } from '../sessions/stored-message';

type Part = StoredMessage['parts'][number];

/** A specialist's steps are its own. Only its receipts stay, so that the model knows what was undone. */
function isForModel(part: Part, tools: ToolSet): boolean {
  if (!isToolUIPart(part) || !delegationOf(part)) return true;
  return getToolName(part) in tools && 'changeId' in Object(part.output);
}

export function toModelMessages(messages: StoredMessage[], tools: ToolSet): Promise<ModelMessage[]> {
  const shown = messages.map(withAttachmentsNamed).map((message) => ({
    ...message,
    parts: message.parts.filter((part) => isForModel(part, tools)),
  }));
  return convertToModelMessages(shown, { tools, ignoreIncompleteToolCalls: true });
}

/** Whether free prose from the web, a document or a picture came in with this message. Such a tool says so in its output. */
export const holdsOutsideText = (message: StoredMessage): boolean =>
  attachmentsOf(message).some(isPicture) ||
  message.parts.some((part) => isToolUIPart(part) && 'outside' in Object(part.output));

/** Adds `note` to the end of the last user's message, as one text: not every server takes a list of texts. */
export function withNote(messages: StoredMessage[], note: string): StoredMessage[] {
  const last = messages.findLastIndex(({ role }) => role === 'user');
  return messages.map((message, index) => {
    if (index !== last) return message;
    const parts = message.parts.map((part) =>
      part.type === 'text' ? { ...part, text: `${part.text}\n\n${note}` } : part,
    );
    return { ...message, parts };
  });
}

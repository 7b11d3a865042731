import { useChat } from '@ai-sdk/react';
import { useEffect, useRef, useState } from 'react';
import type { ChatMessage } from '@/lib/assistant/message';
import { replaceSession } from '../sessions/address';
import { createConversation, type Progress, refreshAfterTools } from './conversation';
import { readDraft, writeDraft } from './draft';
import { newId } from './new-id';

const RENDER_EVERY_MS = 50;

export function useConversation(sessionId: string, isNew: boolean) {
  const [startedNew] = useState(isNew);
  const [progress, setProgress] = useState<Progress>({
    phase: isNew ? 'idle' : 'loading',
    earlier: null,
    failure: null,
  });
  const [conversation] = useState(() =>
    createConversation(sessionId, (change) => setProgress((old) => ({ ...old, ...change }))),
  );
  const { messages } = useChat({ chat: conversation.chat, throttle: RENDER_EVERY_MS });
  const unsent = useRef<{ id: string; text: string }>(null);

  useEffect(() => {
    const leave = conversation.watch();
    if (!startedNew) void conversation.load();
    return leave;
  }, [conversation, startedNew]);

  const toolResults =
    progress.phase === 'replying'
      ? messages.at(-1)?.parts.filter((part) => 'output' in part && part.output).length
      : 0;
  useEffect(() => {
    if (toolResults) refreshAfterTools();
  }, [toolResults]);

  /** Takes `text` out of the draft, and puts it back if the server does not take it. */
  async function send(text: string) {
    const draftId = isNew ? null : sessionId;
    const draft = readDraft(draftId).trimStart();
    if (draft.startsWith(text)) writeDraft(draftId, draft.slice(text.length).trim());

    // Only the answer may have been lost. Under the same id, the server does nothing twice.
    const id = unsent.current?.text === text ? unsent.current.id : newId();
    const message: ChatMessage = { id, role: 'user', parts: [{ type: 'text', text }] };
    const taken = await conversation.start('submit', message, () => send(text));
    unsent.current = taken ? null : { id, text };

    if (!taken) {
      writeDraft(draftId, `${text}\n\n${readDraft(draftId)}`.trim());
    } else if (isNew && conversation.isWatched()) {
      writeDraft(sessionId, readDraft(null));
      writeDraft(null, '');
      replaceSession(sessionId);
    }
  }

  return { conversation, messages, send, ...progress };
}

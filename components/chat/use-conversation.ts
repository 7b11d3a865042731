import { useChat } from '@ai-sdk/react';
import { uiMessageChunkSchema } from 'ai';
import { useEffect, useRef, useState } from 'react';
import type { ChatMessage } from '@/lib/assistant/message';
import { toAttachment } from '@/lib/documents/document';
import { putUploads, readUploads, removeUploads } from '../documents/uploads';
import { replaceSession } from '../sessions/address';
import { createConversation, type Progress, refreshAfterTools } from './conversation';
import { readDraft, writeDraft } from './draft';
import { newId } from './new-id';

const RENDER_EVERY_MS = 50;
const PREPARE_AFTER_MS = 500;

/** The SDK builds its schema when it first reads a chunk, which would hold up the first reply. */
const prepareForChunks = () => void uiMessageChunkSchema().validate?.({ type: 'finish' });

export function useConversation(sessionId: string, isNew: boolean) {
  const [startedNew] = useState(isNew);
  const [progress, setProgress] = useState<Progress>({
    phase: isNew ? 'idle' : 'loading',
    begunHere: false,
    earlier: null,
    failure: null,
  });
  const [conversation] = useState(() =>
    createConversation(sessionId, (change) => setProgress((old) => ({ ...old, ...change }))),
  );
  const { messages } = useChat({ chat: conversation.chat, throttle: RENDER_EVERY_MS });
  const unsent = useRef<{ id: string; content: string }>(null);

  useEffect(() => {
    const leave = conversation.watch();
    if (!startedNew) void conversation.load();
    return leave;
  }, [conversation, startedNew]);

  useEffect(() => {
    const timer = setTimeout(prepareForChunks, PREPARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const toolResults =
    progress.phase === 'replying'
      ? messages.at(-1)?.parts.filter((part) => 'output' in part && part.output).length
      : 0;
  useEffect(() => {
    if (toolResults) refreshAfterTools();
  }, [toolResults]);

  /** Takes `text` and the uploaded files out of the draft, and puts them back if the server does not take them. */
  async function send(text: string) {
    const draftId = isNew ? null : sessionId;
    const draft = readDraft(draftId).trimStart();
    if (draft.startsWith(text)) writeDraft(draftId, draft.slice(text.length).trim());
    const uploaded = readUploads(draftId).filter(({ document }) => document);
    removeUploads(uploaded);
    const files = uploaded.flatMap(({ document }) => (document ? toAttachment(document) : []));
    const parts: ChatMessage['parts'] = [{ type: 'text', text }, ...files];
    const content = JSON.stringify(parts);

    // Only the answer may have been lost. Under the same id, the server does nothing twice.
    const id = unsent.current?.content === content ? unsent.current.id : newId();
    const message: ChatMessage = { id, role: 'user', parts };
    const taken = await conversation.start('submit', message, () => send(text));
    unsent.current = taken ? null : { id, content };

    if (!taken) {
      putUploads(draftId, uploaded);
      writeDraft(draftId, `${text}\n\n${readDraft(draftId)}`.trim());
    } else if (isNew && conversation.isWatched()) {
      writeDraft(sessionId, readDraft(null));
      writeDraft(null, '');
      putUploads(sessionId, readUploads(null));
      replaceSession(sessionId);
    }
  }

  return { conversation, messages, send, ...progress };
}

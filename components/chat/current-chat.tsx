'use client';

import { useState } from 'react';
import { useIsChat, useSessionId } from '../sessions/address';
import { ChatView } from './chat-view';
import { newId } from './new-id';

/** A new chat has its id from the start, so its key stays the same when the address takes that id. */
export function CurrentChat() {
  const isChat = useIsChat();
  const addressed = useSessionId();
  const [shown, setShown] = useState(() => ({ addressed, id: addressed ?? newId() }));
  if (shown.addressed !== addressed) setShown({ addressed, id: addressed ?? newId() });
  if (!isChat) return null;
  return <ChatView key={shown.id} sessionId={shown.id} isNew={shown.addressed === null} />;
}

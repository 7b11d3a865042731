import { saveReply, storeTurn } from '@/lib/sessions/turns';
import { openSession, userMessage } from '../support/chat';

/** A tool's result that came from the web. */
export const OUTSIDE = {
  type: 'tool-search',
  toolCallId: 'a',
  state: 'output-available',
  input: {},
  output: { outside: true, text: 'planted' },
};

/** A session with a finished turn for each list of reply parts. */
export async function sessionAfter(replies) {
  const session = openSession();
  for (const [index, parts] of replies.entries()) {
    const reply = { id: `reply-${index + 1}`, role: 'assistant', metadata: { state: 'finished' } } as const;
    const asked = { ...userMessage(`question ${index + 1}.`), role: 'user' } as never;
    const lease = crypto.randomUUID();
    await storeTurn('local', session.sessionId, asked, { reply: { ...reply, parts: [] }, lease });
    await saveReply(session.sessionId, { reply: { ...reply, parts }, lease });
  }
  return session;
}
